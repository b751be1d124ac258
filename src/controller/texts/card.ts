/** @fileoverview The words of the player card's pages, which load only with them. */

import {createTranslator, type Translate} from './catalogue.ts';
import en from './en/card.json';
import ru from './ru/card.json';
import zh from './zh/card.json';

export const CARD_TEXTS = {en, ru, zh};

/** In the language that `t` has now. */
export function cardTexts({language}: Translate): Translate {
  return createTranslator(language, [CARD_TEXTS[language]]);
}
