/** @fileoverview The parts of a mode that the five games have in common. */

import {UserAction} from '../core/actions.ts';
import type {Control, ControlScheme} from '../core/controls.ts';
import type {Seat} from '../core/pilot.ts';
import {TOP_LEVEL} from './game.ts';

export const COMMON = {
  rules: 1,
  metric: 'points',
  opening: 'now',
  options: {
    level: {kind: 'number', scope: 'rules', min: 1, max: TOP_LEVEL, default: 1},
  },
  seats: (): Seat[] => ['human'],
} as const;

const LETTERS = {Left: 'KeyA', Right: 'KeyD', Up: 'KeyW', Down: 'KeyS'};

export function arrow(way: keyof typeof LETTERS): Control {
  return {
    name: way.toLowerCase(),
    action: UserAction[way],
    keys: [`Arrow${way}`, LETTERS[way]],
    pad: [way],
    whenHeld: 'repeats',
  };
}

/** The big button. */
export function action(name: string, whenHeld: Control['whenHeld']): Control {
  return {
    name,
    action: UserAction.Action,
    keys: ['Space'],
    pad: ['A'],
    whenHeld,
  };
}

/** For a game that moves only sideways: there Up is the big button too. */
export function sideways(name: string, button: Control): ControlScheme {
  const {keys, pad} = arrow('Up');
  const either = {
    ...button,
    keys: [...button.keys, ...keys],
    pad: [...button.pad, ...pad],
  };
  return {name, players: [[arrow('Left'), arrow('Right'), either]]};
}

export function fourWays(name: string, ...others: Control[]): ControlScheme {
  const arrows = (['Left', 'Right', 'Up', 'Down'] as const).map(arrow);
  return {name, players: [[...arrows, ...others]]};
}
