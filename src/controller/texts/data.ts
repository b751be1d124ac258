import type {Counts} from '../data/transfer.ts';
import {createTranslator, type Translate} from './catalogue.ts';
import en from './en/data.json';
import ru from './ru/data.json';
import zh from './zh/data.json';

export const DATA_TEXTS = {
  en: createTranslator('en', [en]),
  ru: createTranslator('ru', [ru]),
  zh: createTranslator('zh', [zh]),
};

/** What an import did, or an export to `path`. */
export function countsLine(t: Translate, counts: Counts, path = ''): string {
  const told = (...keys: string[]): string[] =>
    keys.flatMap(key => (counts[key] ? t(key, {count: counts[key]}) : []));
  const saved = t('exported', {count: counts.exported, path});
  if (path) return [...told('leftOut', 'unsaved'), saved].join(' ');
  const parts = told('games', 'records', 'settings');
  const list = new Intl.ListFormat(t.language).format(parts);
  const added = t(list ? 'added' : 'nothingNew', {list});
  return [added, ...told('known', 'busy')].join(' ');
}

export function faultLine(t: Translate, {name, message}: Error): string {
  const key = [`fault.${message}`, `store.${name}`].find(t.has);
  return t(key ?? 'failed', {cause: message});
}
