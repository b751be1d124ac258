/** @fileoverview The words of the player card's pages, which load only with them. */

import {ownTexts} from './catalogue.ts';
import en from './en/card.json';
import ru from './ru/card.json';
import zh from './zh/card.json';

export const cardTexts = ownTexts({en, ru, zh});
