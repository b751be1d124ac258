import {autoplay} from '../../src/games/bots/bounds.ts';
import {resolveOptions} from '../../src/games/core/setup.ts';
import {modeNamed} from '../../src/games/modes.ts';

const HOUR = 3_600_000;

function play(mode, bounds) {
  const shares: number[] = [];
  const setup = {mode, options: resolveOptions(mode, {}), seed: 1};
  const game = autoplay(setup, bounds, share => shares.push(share));
  return {status: game.status, time: game.time, shares};
}

test.each(['snake-arena', 'tetris'])(
  '%s stops on time, and tells how far it is',
  id => {
    const {status, time, shares} = play(modeNamed(id), {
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
  (maxPieces, hours) => {
    const tetris = modeNamed('tetris');
    const pilot = () => ({decide: () => ({taps: [], wait: Infinity})});
    const engine = {...tetris.engine, deadline: () => Infinity, pilot};
    expect(play({...tetris, engine}, {maxPieces}).time).toBe(hours * HOUR);
  },
);
