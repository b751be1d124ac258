import {UserAction} from '../core/actions.ts';
import {bigButton, type Control, type ControlScheme} from '../core/controls.ts';
import type {Steering} from './rules.ts';

type Direction = 'Left' | 'Right' | 'Up' | 'Down';
type KeySet = Readonly<Record<Direction, string>>;

const ARROWS: KeySet = {
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  Up: 'ArrowUp',
  Down: 'ArrowDown',
};
const WASD: KeySet = {Left: 'KeyA', Right: 'KeyD', Up: 'KeyW', Down: 'KeyS'};
const IJKL: KeySet = {Left: 'KeyJ', Right: 'KeyL', Up: 'KeyI', Down: 'KeyK'};
/** A laptop has no number pad, and G and H, beside F, are the app's. */
const FCVB: KeySet = {Left: 'KeyC', Right: 'KeyB', Up: 'KeyF', Down: 'KeyV'};

/** For one person, two, three and four: each person's sets of keys. */
const RIVAL_SCHEMES = [
  {name: 'snake-versus', keys: [[ARROWS, WASD]]},
  // The first of two starts on the left, and so has the keys on the left.
  {name: 'snake-pair', keys: [[WASD], [ARROWS]]},
  {name: 'snake-trio', keys: [[WASD], [ARROWS], [IJKL]]},
  {name: 'snake-quartet', keys: [[WASD], [ARROWS], [IJKL], [FCVB]]},
] as const;

/** The name of each control that steers, and the direction of its keys. */
const STEERS: Readonly<Record<Steering, Record<string, Direction>>> = {
  arrows: {left: 'Left', right: 'Right', up: 'Up', down: 'Down'},
  turns: {turnLeft: 'Left', turnRight: 'Right'},
};

function steers(steering: Steering, ...keySets: KeySet[]): Control[] {
  return Object.entries(STEERS[steering]).map(([name, direction]) => ({
    name,
    action: UserAction[direction],
    keys: keySets.map(keys => keys[direction]),
    pad: [direction],
    gesture: `swipe${direction}`,
    // Not `once`, even for two keys: that would delay a U-turn's second tap.
    whenHeld: 'nothing',
  }));
}

/** The name of a family's scheme in which everybody steers alike. */
function nameOf(family: string, steering: Steering): string {
  return steering === 'turns' ? `${family}-turns` : family;
}

export function soloControls({steering}: {steering: Steering}): ControlScheme {
  return {
    name: nameOf('snake', steering),
    players: [
      [...steers(steering, ARROWS, WASD), bigButton('boost', 'boosts')],
    ],
  };
}

/**
 * Takes each person's steering. Where they differ, the name lists those with two
 * keys, as in `snake-trio-turns-1-3`, and the bindings are stored with the scheme
 * in which all steer as the first does.
 */
export function rivalControls(people: readonly Steering[]): ControlScheme {
  const {name: family, keys} = RIVAL_SCHEMES[people.length - 1];
  const storedAs = nameOf(family, people[0]);
  const turners = people.flatMap((each, i) =>
    each === 'turns' ? [i + 1] : [],
  );
  const isMixed = new Set(people).size > 1;
  return {
    name: isMixed ? [nameOf(family, 'turns'), ...turners].join('-') : storedAs,
    storedAs,
    players: keys.map((sets, person) => steers(people[person], ...sets)),
  };
}
