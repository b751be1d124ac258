/** @fileoverview Which keys work which controls. */

import type {Control, ControlScheme} from '../../games/core/controls.ts';
import type {Setting, Settings} from '../settings/settings.ts';
import {anyPad, BUTTON_TWINS, isPadKey} from './keys.ts';

export type Bindable = Pick<Control, 'name' | 'keys' | 'pad'>;

export interface Scheme<C extends Bindable = Bindable> {
  readonly name: string;
  readonly players: ReadonlyArray<readonly C[]>;
}

/** A player's control, with the keys that work it now. */
export interface Binding<C extends Bindable = Bindable> {
  readonly control: C;
  readonly player: number;
  readonly setting: Setting<readonly string[]>;
  readonly keys: readonly string[];
}

/** The controls that every mode has. A mode's own win where keys clash. */
export const APP_SCHEME = {
  name: 'app',
  players: [
    [
      {name: 'pause', keys: ['KeyP'], pad: ['Start']},
      {name: 'restart', keys: ['KeyR'], pad: []},
      {name: 'hint', keys: ['KeyH'], pad: ['LS']},
      {name: 'autopilot', keys: ['KeyG'], pad: ['RS']},
      {name: 'mute', keys: ['KeyM'], pad: []},
    ],
  ],
} as const satisfies Scheme;
export type AppControl = (typeof APP_SCHEME.players)[0][number]['name'];

/** Starts the names of a scheme's settings. */
export function schemePrefix(scheme: Scheme): string {
  return `keys.${scheme.name}.`;
}

function isKeyList(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.every(key => typeof key === 'string' && /^[\w:]{1,40}$/.test(key))
  );
}

export function bindingsOf<C extends Bindable>(
  settings: Settings,
  scheme: Scheme<C>,
): Array<Binding<C>> {
  const bind = (control: C, player: number): Binding<C> => {
    const setting: Setting<readonly string[]> = {
      name: `${schemePrefix(scheme)}${player}.${control.name}`,
      fallback: [...control.keys, ...control.pad.map(name => `Pad:${name}`)],
      accepts: isKeyList,
    };
    return {control, player, setting, keys: settings.get(setting)};
  };
  return settings.derive(schemePrefix(scheme), () =>
    scheme.players.flatMap((controls, player) =>
      controls.map(control => bind(control, player)),
    ),
  );
}

/** The control that a button on the case works. */
export function twinOf(
  bindings: ReadonlyArray<Binding<Control>>,
  button: string,
): Binding<Control> | undefined {
  const own = bindings.filter(({player}) => player === 0);
  const twins = Object.entries(BUTTON_TWINS).map(([name, keys]) => ({
    name,
    binding: keys
      .flatMap(key => own.filter(({control}) => control.keys.includes(key)))
      .at(0),
  }));
  const others = own.filter(
    each => !twins.some(({binding}) => binding === each),
  );
  return button.startsWith('extra')
    ? others[Number(button.at(-1)) - 1]
    : twins.find(({name}) => name === button)?.binding;
}

export function gameBinding(
  settings: Settings,
  scheme: ControlScheme,
  key: string,
): Binding<Control> | undefined {
  const bindings = bindingsOf(settings, scheme);
  const [device, name] = key.split(':');
  if (device === 'Button') return twinOf(bindings, name);
  // Two players have a gamepad each; one player may pick up any.
  const isTheirs = (player: number): boolean =>
    !isPadKey(key) ||
    scheme.players.length < 2 ||
    device === `Pad${player + 1}`;
  const bound = anyPad(key);
  return bindings.find(
    ({keys, player}) => keys.includes(bound) && isTheirs(player),
  );
}

export function appControl(
  settings: Settings,
  key: string,
): AppControl | undefined {
  if (key === 'Button:pause') return 'pause';
  return bindingsOf(settings, APP_SCHEME).find(({keys}) =>
    keys.includes(anyPad(key)),
  )?.control.name;
}

/** A key of `binding` that one of `others` has too, and that other. */
export function conflictOf(
  binding: Binding,
  others: readonly Binding[],
): {key: string; other: Binding} | undefined {
  for (const other of others) {
    if (other.setting.name === binding.setting.name) continue;
    const key = binding.keys.find(
      key =>
        other.keys.includes(key) &&
        (!isPadKey(key) || other.player === binding.player),
    );
    if (key) return {key, other};
  }
  return undefined;
}
