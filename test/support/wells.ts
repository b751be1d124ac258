import {resolveOptions} from '../../src/games/core/setup.ts';
import {modeNamed} from '../../src/games/modes.ts';

const SOLO = modeNamed('tetris-marathon');

/**
 * A mode that no front end has heard of: `count` games of Marathon side by side,
 * which ends when one of them does.
 */
export function wellsMode(count) {
  const {engine} = SOLO;
  const seats = Array.from({length: count}, () => 'human');
  const status = wells => {
    const each = wells.map(engine.status);
    return each.slice(1).includes('lost') ? 'won' : each[0];
  };
  return {
    ...SOLO,
    id: 'wells',
    rules: 1,
    seats: () => seats,
    create: seed => seats.map(() => SOLO.create(seed, resolveOptions(SOLO))),
    engine: {
      ...engine,
      status,
      signal: (wells, signal) =>
        wells.forEach(well => engine.signal(well, signal)),
      input: (wells, input) =>
        engine.input(wells[input.player], {...input, player: 0}),
      deadline: wells => Math.min(...wells.map(engine.deadline)),
      advance: (wells, time) =>
        wells.forEach(well => engine.advance(well, time)),
      see: (wells, player) => engine.see(wells[player], 0),
      describe: (wells, player) => engine.describe(wells[player], 0),
      view(wells) {
        const scenes = wells.map(engine.view);
        return {
          ...scenes[0],
          status: status(wells),
          fields: scenes.flatMap(({fields}) => fields),
          players: scenes.flatMap(({players}) => players),
        };
      },
    },
  };
}
