import {defineMode} from '../core/mode.ts';
import {engineOf} from '../handheld/engine.ts';
import {newGame} from '../handheld/game.ts';
import {COMMON, fourWays} from '../handheld/mode.ts';
import {newCrossing, RULES} from './rules.ts';

export const CROSSING = defineMode({
  ...COMMON,
  id: 'crossing',
  icon: `
    #.#.#.#
    .......
    ###..##
    .......
    .###..#
    .......
    ...#...`,
  figures: [{name: 'timeLeft', format: 'clock'}],
  engine: engineOf(RULES),
  controls: () => fourWays('crossing'),
  create: (seed, {level}) => newCrossing(newGame(seed, level)),
});
