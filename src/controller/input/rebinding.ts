/** @fileoverview What giving a key to a control does to it, and to the others. */

import type {Binding} from './bindings.ts';
import {isPadKey} from './keys.ts';

export interface Rebinding {
  readonly changes: ReadonlyArray<{
    readonly binding: Binding;
    readonly keys: readonly string[];
  }>;
  /** The other controls that the key leaves. */
  readonly losers: readonly Binding[];
  /** A control left with no key on the keyboard, or no button on the gamepad. */
  readonly stranded?: Binding;
}

/** Whether `other` would answer to a key of `binding`. Each player has a pad. */
function competes(binding: Binding, other: Binding, key: string): boolean {
  return (
    other.setting.name !== binding.setting.name &&
    other.keys.includes(key) &&
    (!isPadKey(key) || other.player === binding.player)
  );
}

/** A key that `binding` has is taken from it; any other moves to it. */
export function rebind(
  binding: Binding,
  key: string,
  others: readonly Binding[],
): Rebinding {
  const isRemoval = binding.keys.includes(key);
  const losers = isRemoval
    ? []
    : others.filter(other => competes(binding, other, key));
  const taken = (isRemoval ? [binding] : losers).map(binding => ({
    binding,
    keys: binding.keys.filter(other => other !== key),
  }));
  const given = isRemoval ? [] : [{binding, keys: [key, ...binding.keys]}];
  const stranded = taken.find(
    ({keys}) => !keys.some(left => isPadKey(left) === isPadKey(key)),
  );
  return {changes: [...taken, ...given], losers, stranded: stranded?.binding};
}

/** A key of `binding` that one of `others` has too, as after a reset. */
export function conflictOf(
  binding: Binding,
  others: readonly Binding[],
): {key: string; other: Binding} | undefined {
  for (const other of others) {
    const key = binding.keys.find(key => competes(binding, other, key));
    if (key) return {key, other};
  }
  return undefined;
}
