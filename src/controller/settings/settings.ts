import equal from 'fast-deep-equal/es6/index.js';

import {accepts} from '../../games/core/options.ts';
import type {Store} from '../store/store.ts';
import {type PreferenceName, type Preferences, specOf} from './preferences.ts';

/** A stored value: its name, what it may be, and what it is otherwise. */
export interface Setting<Value> {
  readonly name: string;
  readonly fallback: Value;
  accepts(value: unknown): boolean;
}

export function preference<Name extends PreferenceName>(
  name: Name,
): Setting<Preferences[Name]> {
  const spec = specOf(name);
  return {
    name,
    fallback: spec.default as Preferences[Name],
    accepts: value => accepts(spec, value),
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // No setting accepts null, so it counts as damaged.
    return null;
  }
}

/** The stored settings. One that is damaged reads as its default. */
export class Settings {
  private texts?: Readonly<Record<string, string>> = {};
  private stored = new Map<string, unknown>();
  /** Changes not yet on disk, which a reload must not undo. */
  private readonly unsaved = new Map<string, unknown>();
  /** Values for this run alone, until the player changes them. */
  private readonly overrides = new Map<string, unknown>();
  /** Results by function, then by argument. Any change empties it. */
  private readonly cache = new Map<object, WeakMap<object, unknown>>();

  constructor(private readonly store: Store) {}

  /** Returns whether the texts differ from those of the last time. */
  load(texts: Readonly<Record<string, string>>): boolean {
    if (equal(texts, this.texts)) return false;
    this.texts = texts;
    const parsed = Object.entries(texts).map(
      ([name, text]) => [name, parse(text)] as const,
    );
    this.stored = new Map([...parsed, ...this.unsaved]);
    this.cache.clear();
    return true;
  }

  get<Value>(setting: Setting<Value>): Value {
    const value = this.valueOf(setting);
    return setting.accepts(value) ? (value as Value) : setting.fallback;
  }

  /** Whether it has been given a value, for good or for this run. */
  has(setting: Setting<unknown>): boolean {
    return this.valueOf(setting) !== undefined;
  }

  isDamaged(setting: Setting<unknown>): boolean {
    return this.has(setting) && !setting.accepts(this.valueOf(setting));
  }

  /** Returns a setting to its default. */
  clear({name}: Setting<unknown>): void {
    this.write(name, undefined);
  }

  set<Value>({name}: Setting<Value>, value: Value): void {
    this.write(name, value);
  }

  override<Value>({name}: Setting<Value>, value: Value | undefined): void {
    if (value !== undefined) this.overrides.set(name, value);
    this.cache.clear();
  }

  /**
   * `compute(this, input)`, remembered until a setting changes. It is for what
   * every view needs, since a view is built after each key and each step.
   */
  cached<Input extends object, Value>(
    compute: (settings: Settings, input: Input) => Value,
    input: Input,
  ): Value {
    const results = this.cache.get(compute) ?? new WeakMap();
    this.cache.set(compute, results);
    if (!results.has(input)) results.set(input, compute(this, input));
    return results.get(input) as Value;
  }

  /** For when something else that `cached` results depend on has changed. */
  clearCache(): void {
    this.cache.clear();
  }

  /** The names of the stored settings that start with `prefix`. */
  namesUnder(prefix: string): string[] {
    return [...this.stored.keys()].filter(name => name.startsWith(prefix));
  }

  /** Returns every setting whose name `matches` to its default. */
  reset(matches: (name: string) => boolean): void {
    const names = new Set([...this.stored.keys(), ...this.overrides.keys()]);
    for (const name of names) {
      if (matches(name)) this.write(name, undefined);
    }
  }

  private valueOf({name}: Setting<unknown>): unknown {
    return this.overrides.get(name) ?? this.stored.get(name);
  }

  private write(name: string, value: unknown): void {
    this.texts = undefined;
    this.cache.clear();
    this.overrides.delete(name);
    this.stored.set(name, value);
    this.unsaved.set(name, value);
    const text = value === undefined ? undefined : JSON.stringify(value);
    void this.store.saveSetting(name, text).then(() => {
      if (this.unsaved.get(name) === value) this.unsaved.delete(name);
    });
  }
}
