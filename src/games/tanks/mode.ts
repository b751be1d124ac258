import {defineMode} from '../core/mode.ts';
import {engineOf} from '../handheld/engine.ts';
import {newGame} from '../handheld/game.ts';
import {action, COMMON, fourWays} from '../handheld/mode.ts';
import {newBattle, RULES} from './rules.ts';

export const TANKS = defineMode({
  ...COMMON,
  id: 'tanks',
  icon: `
    ...#...
    .......
    ...#...
    ##.#.##
    #######
    #######
    ##...##`,
  figures: [{name: 'tanks', format: 'count'}],
  engine: engineOf(RULES),
  controls: () => fourWays('tanks', action('fire', 'repeats')),
  create: (seed, {level}) => newBattle(newGame(seed, level)),
});
