import type {MenuOption, OptionsOf} from '../../games/core/options.ts';

export const LANGUAGES = ['en', 'ru', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The settings that a player steps through, in the order that they show. */
export const PREFERENCES = {
  language: {
    kind: 'choice',
    scope: 'handling',
    values: ['system', ...LANGUAGES],
    default: 'system',
  },
  /** `system` is `backlit` where the system is dark, and `lcd` elsewhere. */
  theme: {
    kind: 'choice',
    scope: 'handling',
    values: ['system', 'lcd', 'backlit', 'colour'],
    default: 'system',
  },
  caseColour: {
    kind: 'choice',
    scope: 'handling',
    values: ['yellow', 'red', 'teal', 'ivory', 'graphite'],
    default: 'yellow',
  },
  layout: {
    kind: 'choice',
    scope: 'handling',
    values: ['device', 'screen'],
    default: 'device',
  },
  fullScreen: {kind: 'flag', scope: 'handling', default: false},
  powerOn: {kind: 'flag', scope: 'handling', default: true},
  volume: {kind: 'number', scope: 'handling', min: 0, max: 10, default: 5},
  muted: {kind: 'flag', scope: 'handling', default: false},
} as const satisfies Record<string, MenuOption>;

export type Preferences = OptionsOf<typeof PREFERENCES>;
