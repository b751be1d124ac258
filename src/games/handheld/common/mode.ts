/** @fileoverview Makes a whole mode of a game for one player, with lives. */

import {UserAction} from '../../core/actions.ts';
import type {Control} from '../../core/controls.ts';
import type {Goals, Mode} from '../../core/mode.ts';
import type {OptionsOf, OptionSpecs} from '../../core/options.ts';
import {engineOf, type Rules} from './engine.ts';
import {type Game, newGame, TOP_LEVEL} from './game.ts';

const LEVEL = {
  level: {kind: 'number', scope: 'rules', min: 1, max: TOP_LEVEL, default: 1},
} as const;

interface Handheld<
  Id extends string,
  Specs extends OptionSpecs,
  State extends Game,
>
  extends Rules<NoInfer<State>>, Pick<Mode<Id>, 'id' | 'icon' | 'figures'> {
  /** The version of its rules; 1 when absent. */
  readonly rules?: number;
  /** Those besides `level`, which every game has. */
  readonly options?: Specs;
  readonly controls: readonly Control[];
  medals?(options: OptionsOf<Specs>): Goals | undefined;
  /** Adds the game's own state to what every game keeps. */
  create(game: Game<never>, options: OptionsOf<Specs>): State;
}

export function defineHandheld<
  const Id extends string,
  State extends Game,
  const Specs extends OptionSpecs = Record<never, never>,
>(game: Handheld<Id, Specs, State>): Mode<Id, typeof LEVEL & Specs> {
  const {id, rules = 1, icon, figures, controls, medals} = game;
  return {
    id,
    rules,
    icon,
    figures,
    medals,
    metric: 'points',
    opening: 'now',
    options: {...LEVEL, ...game.options!},
    engine: engineOf(id, game),
    seats: () => ['human'],
    controls: () => ({name: id, players: [controls]}),
    create: (seed, options: OptionsOf<typeof LEVEL> & OptionsOf<Specs>) =>
      game.create(newGame(seed, options.level), options),
  };
}

const LETTERS = {Left: 'KeyA', Right: 'KeyD', Up: 'KeyW', Down: 'KeyS'};

export function arrow(way: keyof typeof LETTERS): Control {
  return {
    name: way.toLowerCase(),
    action: UserAction[way],
    keys: [`Arrow${way}`, LETTERS[way]],
    pad: [way],
    gesture: `swipe${way}`,
    whenHeld: 'repeats',
  };
}

/** For a game that moves only sideways: there Up is the big button too. */
export function sideways(button: Control): Control[] {
  const {keys, pad} = arrow('Up');
  const either = {
    ...button,
    keys: [...button.keys, ...keys],
    pad: [...button.pad, ...pad],
  };
  return [arrow('Left'), arrow('Right'), either];
}

export function fourWays(...others: Control[]): Control[] {
  const arrows = (['Left', 'Right', 'Up', 'Down'] as const).map(arrow);
  return [...arrows, ...others];
}
