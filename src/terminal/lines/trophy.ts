/** @fileoverview What a dialog shows over its title, for a game that went well. */

import type {Panel} from '../../controller/view.ts';
import {INK, type Style} from '../style.ts';
import type {Line} from './line.ts';

const CUP = {
  fine: ['▄▀█████▀▄', ' ▀▀███▀▀ ', '   ▄█▄   '],
  plain: ['(\\"""""/)', "  '. .'  ", '  _|_|_  '],
};
const SPARKS = [
  ['* . ', ' + *'],
  [' +  ', ' *  '],
  ['. * ', '  .+'],
];

/** A cup for a win, and sparks around it for a record. */
export function trophyLines({kind}: Panel, {ascii}: Style): Line[] {
  if (kind !== 'record' && kind !== 'won') return [];
  const spark = (text: string): Line =>
    kind === 'record' ? [{text, bold: true, colour: INK.accent}] : [];
  return CUP[ascii ? 'plain' : 'fine'].map((text, y) => [
    ...spark(SPARKS[y][0]),
    {text, colour: INK.gold},
    ...spark(SPARKS[y][1]),
  ]);
}
