import {UserAction} from '../core/actions.ts';
import type {Control, ControlScheme} from '../core/controls.ts';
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

const BOOST: Control = {
  name: 'boost',
  action: UserAction.Action,
  keys: ['Space'],
  pad: ['A'],
  whenHeld: 'boosts',
};

function steers(steering: Steering, ...keySets: KeySet[]): Control[] {
  return Object.entries(STEERS[steering]).map(([name, direction]) => ({
    name,
    action: UserAction[direction],
    keys: keySets.map(keys => keys[direction]),
    pad: [direction],
    // Not `once`, even for two keys: that would delay a U-turn's second tap.
    whenHeld: 'nothing',
  }));
}

function scheme(
  family: string,
  steering: Steering,
  players: Control[][],
): ControlScheme {
  const name = steering === 'turns' ? `${family}-turns` : family;
  return {name, swipes: true, players};
}

export function soloControls(steering: Steering): ControlScheme {
  return scheme('snake', steering, [
    [...steers(steering, ARROWS, WASD), BOOST],
  ]);
}

/** Takes each person's steering. */
export function rivalControls(people: readonly Steering[]): ControlScheme {
  const {name, keys} = RIVAL_SCHEMES[people.length - 1];
  return scheme(
    name,
    people[0],
    keys.map((sets, person) => steers(people[person], ...sets)),
  );
}
