import {formatReplay} from '../../src/games/core/replay_writer.ts';
import {parseReplay} from '../../src/games/replay_file.ts';
import {recorded} from '../games/core/recorded.ts';

export const MODE = 'snake-cycles';
let count = 0;

/** Seats in order of place. `=` shares the place before, and `*` marks a bot. */
export function played(...names: string[]) {
  let place = 0;
  const seats = names.map((name, at) => ({
    name: name.replace(/^=?\*?/, ''),
    ranking: name.includes('*') ? 'programs' : 'people',
    place: name.startsWith('=') ? place : (place = at + 1),
  }));
  const date = 1_800_000_000_000 + ++count;
  return {key: `match ${count}`, mode: MODE, date, seats, replay: REPLAY};
}

const REPLAY = formatReplay(parseReplay(recorded(MODE)));
