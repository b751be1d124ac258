/** @fileoverview The words of the drills, which load only with them. */

import {ownTexts} from './catalogue.ts';
import en from './en/drills.json';
import ru from './ru/drills.json';
import zh from './zh/drills.json';

export const drillTexts = ownTexts({en, ru, zh});
