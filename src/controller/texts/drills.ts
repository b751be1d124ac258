/** @fileoverview The words of the drills, which load only with them. */

import {createTranslator, type Translate} from './catalogue.ts';
import en from './en/drills.json';
import ru from './ru/drills.json';
import zh from './zh/drills.json';

export const DRILL_TEXTS = {en, ru, zh};

const OWN = {
  en: createTranslator('en', [en]),
  ru: createTranslator('ru', [ru]),
  zh: createTranslator('zh', [zh]),
};

/** In the language that `t` has now. */
export function drillTexts({language}: Translate): Translate {
  return OWN[language];
}
