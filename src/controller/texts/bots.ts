/** @fileoverview The texts that load only with a bot, and so never in the page. */

import {createTranslator, type Translate} from './catalogue.ts';
import en from './en/bots.json';
import ru from './ru/bots.json';
import zh from './zh/bots.json';

export const BOT_TEXTS = {en, ru, zh};

/** In the language that `t` has now. */
export function botTexts({language}: Translate): Translate {
  return createTranslator(language, [BOT_TEXTS[language]]);
}
