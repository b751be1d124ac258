/** @fileoverview The words of exports and imports, which load only with them. */

import type {Exported, Imported} from '../data/transfer.ts';
import {ownTexts, type Translate} from './catalogue.ts';
import en from './en/data.json';
import ru from './ru/data.json';
import zh from './zh/data.json';

export const dataTexts = ownTexts({en, ru, zh});

/** The text under each key whose count is not 0. */
function counted(words: Translate, counts: Record<string, number>): string[] {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([key, count]) => words(key, {count}));
}

export function exportLine(
  words: Translate,
  {exported, leftOut, isAllSaved}: Exported,
  path: string,
): string {
  return [
    ...counted(words, {leftOut}),
    ...(isAllSaved ? [] : [words('unsaved')]),
    words('exported', {count: exported, path}),
  ].join(' ');
}

export function importLine(
  words: Translate,
  {games, records, settings, known, busy}: Imported,
): string {
  const parts = counted(words, {games, records, settings});
  const list = new Intl.ListFormat(words.language).format(parts);
  const added = words(list ? 'added' : 'nothingNew', {list});
  return [added, ...counted(words, {known, busy})].join(' ');
}

/** A `DataFault` has its kind as its message, and a `StoreError` as its name. */
export function faultLine(words: Translate, {name, message}: Error): string {
  const key = [`fault.${message}`, `store.${name}`].find(words.has);
  return words(key ?? 'failed', {cause: message});
}
