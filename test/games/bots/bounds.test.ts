import {playBots} from '../../../src/games/bots/play.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {modeNamed} from '../../../src/games/modes.ts';

const HOUR = 3_600_000;

async function play(mode, bounds) {
  const shares: number[] = [];
  const setup = {mode, options: resolveOptions(mode, {}), seed: 1};
  const onProgress = share => shares.push(share);
  const {replay} = await playBots(setup, [], {...bounds, onProgress});
  return {status: replay.claim.status, time: replay.time, shares};
}

test.each(['snake-arena', 'tetris'])(
  '%s stops on time, and tells how far it is',
  async id => {
    const {status, time, shares} = await play(modeNamed(id), {
      maxPieces: 10_000,
      maxMinutes: 1,
    });
    expect([status, time, shares.at(-1)]).toEqual(['playing', 60_000, 1]);
    expect(shares.some(share => share > 0.4 && share < 0.6)).toBe(true);
  },
);

test.each([
  [100, 10],
  [30_000, 30],
])(
  'with %d pieces allowed and none ever falling, it stops after %d hours',
  async (maxPieces, hours) => {
    const tetris = modeNamed('tetris');
    const pilot = () => ({decide: () => ({taps: [], wait: Infinity})});
    const engine = {...tetris.engine, deadline: () => Infinity, pilot};
    const {time} = await play({...tetris, engine}, {maxPieces});
    expect(time).toBe(hours * HOUR);
  },
);
