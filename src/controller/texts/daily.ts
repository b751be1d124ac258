/** @fileoverview The words of the daily games' pages, which load only with them. */

import {createTranslator, type Translate} from './catalogue.ts';
import en from './en/daily_pages.json';
import ru from './ru/daily_pages.json';
import zh from './zh/daily_pages.json';

export const DAILY_TEXTS = {en, ru, zh};

const OWN = {
  en: createTranslator('en', [en]),
  ru: createTranslator('ru', [ru]),
  zh: createTranslator('zh', [zh]),
};

/** In the language that `t` has now. */
export function dailyTexts({language}: Translate): Translate {
  return OWN[language];
}
