/** @fileoverview The texts that load only with a bot, and so never in the page. */

import {ownTexts} from './catalogue.ts';
import en from './en/bots.json';
import ru from './ru/bots.json';
import zh from './zh/bots.json';

export const botTexts = ownTexts({en, ru, zh});
