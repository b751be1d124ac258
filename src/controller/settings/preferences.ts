import type {
  ChoiceOption,
  FlagOption,
  MenuOption,
  NumberOption,
  OptionsOf,
} from '../../games/core/options.ts';
import type {Abilities} from '../abilities.ts';

export const LANGUAGES = ['en', 'ru', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** `requires` is what a front end must be able to do for it to mean anything. */
type Preference = {readonly requires?: keyof Abilities | 'touch'} & (
  | Omit<FlagOption, 'scope'>
  | Omit<ChoiceOption, 'scope'>
  | Omit<NumberOption, 'scope'>
);

/**
 * The settings that a player steps through, in the order that they show. An
 * entry here is stored under its name, gets a row in Settings with the texts
 * under `option.<name>`, and reaches every front end in the view's `look`.
 */
export const PREFERENCES = {
  language: {
    kind: 'choice',
    values: ['system', ...LANGUAGES],
    default: 'system',
  },
  /** `system` is `backlit` where the system is dark, and `lcd` elsewhere. */
  theme: {
    kind: 'choice',
    values: ['system', 'lcd', 'backlit', 'colour'],
    default: 'system',
    requires: 'handheld',
  },
  caseColour: {
    kind: 'choice',
    values: ['yellow', 'red', 'teal', 'ivory', 'graphite'],
    default: 'yellow',
    requires: 'handheld',
  },
  layout: {
    kind: 'choice',
    values: ['device', 'screen'],
    default: 'device',
    requires: 'handheld',
  },
  fullScreen: {kind: 'flag', default: false, requires: 'fullScreen'},
  powerOn: {kind: 'flag', default: true, requires: 'handheld'},
  volume: {kind: 'number', min: 0, max: 10, default: 5, requires: 'sound'},
  muted: {kind: 'flag', default: false, requires: 'sound'},
  /** At its default, a piece goes as far as the finger that drags it. */
  sensitivity: {kind: 'number', min: 1, max: 5, default: 3, requires: 'touch'},
} as const satisfies Record<string, Preference>;

export type PreferenceName = keyof typeof PREFERENCES;
export const PREFERENCE_NAMES = Object.keys(PREFERENCES) as PreferenceName[];

export type Preferences = OptionsOf<{
  [Name in PreferenceName]: (typeof PREFERENCES)[Name] & {scope: 'handling'};
}>;

/** A preference described as a mode's options are, to be checked and shown alike. */
export function specOf(name: PreferenceName): MenuOption & Preference {
  return {...PREFERENCES[name], scope: 'handling'};
}
