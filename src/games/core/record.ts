import type {Metric, Mode} from './mode.ts';
import type {Options} from './options.ts';
import type {Scene} from './scene.ts';
import {changedOptions, type Choice, resolveOptions} from './setup.ts';

/** What records and tables are kept by. */
export interface LeaderboardKey {
  readonly mode: string;
  /** The options that change the difficulty; empty for the defaults. */
  readonly variant: string;
  readonly metric: Metric;
}

/**
 * Names the difficulty that a record belongs to, such as `cols=40,wrap=true`.
 * It is empty for the defaults.
 */
export function variantOf(mode: Mode, options: Options): string {
  return Object.entries(changedOptions(mode, options))
    .filter(([name]) => mode.options[name].scope === 'rules')
    .map(([name, value]) => `${name}=${value}`)
    .join(',');
}

/** The options that a variant names, and the defaults of the others. */
export function optionsIn(mode: Mode, variant: string): Options {
  const named = new Map(
    variant.split(',').map(pair => pair.split('=') as [string, string]),
  );
  const entries = Object.entries(mode.options).map(([name, spec]) => {
    const text = named.get(name);
    if (text === undefined) return [name, spec.default];
    if (spec.kind === 'flag') return [name, text === 'true'];
    return [name, spec.kind === 'number' ? Number(text) : text];
  });
  return Object.fromEntries(entries);
}

export function leaderboardOf({mode, options}: Choice): LeaderboardKey {
  const variant = variantOf(mode, options);
  return {mode: mode.id, variant, metric: mode.metric};
}

/**
 * Whether a mode has several seats. No score server ranks such a game, as
 * nothing in its replay shows who played the other seats.
 */
export function isMatch(mode: Mode): boolean {
  return mode.seats(resolveOptions(mode)).length > 1;
}

export function isDaily({options}: Mode): boolean {
  return 'day' in options;
}

export function isPractice({mode, options}: Choice): boolean {
  return Object.keys(changedOptions(mode, options)).some(
    name => mode.options[name].scope === 'practice',
  );
}

/**
 * The figure that a game competes with so far: the best score of a person in
 * it, or the time of a win. `null` while there is none.
 */
export function achievement(
  {mode, options}: Choice,
  {status, players}: Scene,
): number | null {
  if (mode.insteadOfRecord === 'nothing') return null;
  if (mode.metric === 'time') {
    return status === 'won' ? players[0].stats.time : null;
  }
  const scores = mode
    .seats(options)
    .map((seat, player) => (seat === 'human' ? players[player].score : 0));
  return Math.max(...scores) || null;
}

export function beats(
  metric: Metric,
  value: number,
  record: number | undefined,
): boolean {
  if (record === undefined) return true;
  return metric === 'time' ? value < record : value > record;
}
