/** @fileoverview The words of the daily games' pages, which load only with them. */

import {ownTexts} from './catalogue.ts';
import en from './en/daily_pages.json';
import ru from './ru/daily_pages.json';
import zh from './zh/daily_pages.json';

export const dailyTexts = ownTexts({en, ru, zh});
