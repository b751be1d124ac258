/** @fileoverview Which keys work which controls. */

import type {Control, ControlScheme} from '../../games/core/controls.ts';
import type {Options} from '../../games/core/options.ts';
import type {Choice} from '../../games/core/setup.ts';
import {MODES} from '../../games/modes.ts';
import {optionsOf} from '../settings/mode_options.ts';
import type {Setting, Settings} from '../settings/settings.ts';
import {type Modifier, MODIFIERS} from '../view.ts';
import {anyPad, BUTTON_KEYS, isPadKey} from './keys.ts';

export type Bindable = Pick<Control, 'name' | 'keys' | 'pad'>;

export interface Scheme<C extends Bindable = Bindable> extends Pick<
  ControlScheme,
  'name' | 'storedAs'
> {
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

/** Where no game takes keys: in menus, and for one who watches a match. */
export const NO_CONTROLS: ControlScheme = {name: 'watcher', players: []};

/** The options that seat two, three and four friends. */
const FRIEND_SEATINGS: readonly Options[] = [2, 3, 4].map(players => ({
  players,
  opponent: 'human',
  opponent3: 'human',
  opponent4: 'human',
}));

/** Starts the names of a scheme's settings. */
export function schemePrefix(scheme: Scheme): string {
  return `keys.${scheme.storedAs ?? scheme.name}.`;
}

function isKeyList(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.every(key => typeof key === 'string' && /^[\w:]{1,40}$/.test(key))
  );
}

function readBindings<C extends Bindable>(
  settings: Settings,
  scheme: Scheme<C>,
): Array<Binding<C>> {
  return scheme.players.flatMap((controls, player) =>
    controls.map(control => {
      const setting: Setting<readonly string[]> = {
        name: `${schemePrefix(scheme)}${player}.${control.name}`,
        fallback: [...control.keys, ...control.pad.map(name => `Pad:${name}`)],
        accepts: isKeyList,
      };
      return {control, player, setting, keys: settings.get(setting)};
    }),
  );
}

export function bindingsOf<C extends Bindable>(
  settings: Settings,
  scheme: Scheme<C>,
): Array<Binding<C>> {
  return settings.cached(readBindings<C>, scheme);
}

/** The mode's present scheme, and those that a change of rules would bring. */
function schemesOf({mode, options}: Choice): ControlScheme[] {
  const changes = Object.entries(mode.options).flatMap(([name, spec]) => {
    if (spec.scope !== 'rules') return [];
    if (spec.kind === 'choice')
      return spec.values.map(value => ({[name]: value}));
    return name === 'players' ? FRIEND_SEATINGS : [];
  });
  return [{}, ...changes].map(change => mode.controls({...options, ...change}));
}

/** Every scheme that the player's keys can be bound in, each once. */
export function allSchemes(settings: Settings): Scheme[] {
  const schemes: Scheme[] = MODES.flatMap(mode =>
    schemesOf({mode, options: optionsOf(settings, mode)}),
  );
  const byName = new Map(schemes.map(scheme => [scheme.name, scheme]));
  return [...byName.values(), APP_SCHEME];
}

/** The modifiers that are plain keys while a game with this scheme is played. */
export function modifiersIn(settings: Settings, scheme: Scheme): Modifier[] {
  const keys = [scheme, APP_SCHEME]
    .flatMap(each => bindingsOf(settings, each))
    .flatMap(({keys}) => keys);
  return MODIFIERS.filter(modifier =>
    keys.some(key => key.startsWith(modifier)),
  );
}

/** The first player's controls, by the button on the case that works each. */
export function caseBindings(
  settings: Settings,
  scheme: ControlScheme,
): Partial<Record<string, Binding<Control>>> {
  const own = bindingsOf(settings, scheme).filter(({player}) => player === 0);
  const main = Object.entries(BUTTON_KEYS).map(([button, keys]) => {
    const [binding] = keys.flatMap(key =>
      own.filter(({control}) => control.keys.includes(key)),
    );
    return [button, binding] as const;
  });
  const extras = own
    .filter(binding => !main.some(([, taken]) => taken === binding))
    .map((binding, index) => [`extra${index + 1}`, binding] as const);
  return Object.fromEntries([...main, ...extras]);
}

export function gameBinding(
  settings: Settings,
  scheme: ControlScheme,
  key: string,
): Binding<Control> | undefined {
  const [device, name] = key.split(':');
  if (device === 'Button') return settings.cached(caseBindings, scheme)[name];
  if (device === 'Touch') {
    const gestures = [name, name.replace(/^tap.+/, 'tap')];
    return bindingsOf(settings, scheme).find(
      ({control, player}) =>
        player === 0 && gestures.includes(control.gesture!),
    );
  }
  // Several players have a gamepad each; one player may pick up any.
  const isTheirs = (player: number): boolean =>
    !isPadKey(key) ||
    scheme.players.length < 2 ||
    device === `Pad${player + 1}`;
  const bound = anyPad(key);
  return bindingsOf(settings, scheme).find(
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
