/** @fileoverview Figures three lines tall, as seven segments show them. */

import {INK} from '../style.ts';
import type {Line} from './line.ts';

const SIGNS = '0123456789:.+-';
const FONT = [
  '┌─┐| ┐ |╶─┐|╶─┐|┐ ┐|┌─╴|┌─ |╶─┐|┌─┐|┌─┐| | |   |   ',
  '│ │| │ |┌─┘| ─┤|└─┤|└─┐|├─┐|  │|├─┤|└─┤|:| |─┼─|───',
  '└─┘| ┴ |└─╴|╶─┘|  ┘|╶─┘|└─┘|  ┘|└─┘| ─┘| |.|   |   ',
].map(line => line.split('|'));

export function digitLines(value: string): Line[] {
  const places = [...value].map(sign => SIGNS.indexOf(sign));
  return FONT.map(pieces => [
    {
      text: places.map(at => pieces[at]).join(''),
      bold: true,
      colour: INK.accent,
    },
  ]);
}
