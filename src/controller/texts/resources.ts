/**
 * @fileoverview Every text in every language, for the score page. The game and
 * the command never import this: they load one language at a time.
 */

import type {Language} from '../settings/preferences.ts';
import {createTranslator, type Translate} from './catalogue.ts';
import {TEXTS as EN} from './en/index.ts';
import enWeb from './en/web.json';
import {TEXTS as RU} from './ru/index.ts';
import ruWeb from './ru/web.json';
import {TEXTS as ZH} from './zh/index.ts';
import zhWeb from './zh/web.json';

export const RESOURCES: Readonly<Record<Language, readonly object[]>> = {
  en: [...EN, enWeb],
  ru: [...RU, ruWeb],
  zh: [...ZH, zhWeb],
};

const translators: Partial<Record<Language, Translate>> = {};

export function translator(language: Language): Translate {
  return (translators[language] ??= createTranslator(
    language,
    RESOURCES[language],
  ));
}
