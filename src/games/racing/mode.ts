import {defineMode} from '../core/mode.ts';
import {engineOf} from '../handheld/engine.ts';
import {newGame} from '../handheld/game.ts';
import {action, COMMON, sideways} from '../handheld/mode.ts';
import {newRace, RULES} from './rules.ts';

export const RACING = defineMode({
  ...COMMON,
  id: 'racing',
  icon: `
    #.....#
    #..#..#
    ..###..
    #..#..#
    #.#.#.#
    .......
    #.....#`,
  figures: [{name: 'cars', format: 'count'}],
  engine: engineOf(RULES),
  controls: () => sideways('racing', action('throttle', 'boosts')),
  create: (seed, {level}) => newRace(newGame(seed, level)),
});
