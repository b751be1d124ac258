/** @fileoverview Where a dialog stands over the well, and what it shows. */

import type {Panel} from '../../controller/view.ts';
import {clamp, type Size} from '../../games/core/grid.ts';
import {BLANK, type Line, padded} from '../lines/line.ts';
import {panelLines, showsWhole, titleLines} from '../lines/panel.ts';
import type {RowContext} from '../lines/rows.ts';
import {BORDER} from '../lines/well.ts';
import {INK, STRONG, type Style} from '../style.ts';
import {type Block, NARROWEST_DIALOG, type Place} from './stage.ts';

const WIDEST_DIALOG = 40;
const WIDENING = 6;

/** A frame this near to the well's, on both sides together, would look doubled. */
const NEAR = {width: 4, height: 3};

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
    kind === 'record' ? [{text, ...STRONG}] : [];
  return CUP[ascii ? 'plain' : 'fine'].map((text, y) => [
    ...spark(SPARKS[y][0]),
    {text, colour: INK.gold},
    ...spark(SPARKS[y][1]),
  ]);
}

/** A dialog's length along one side: the well's own, where it would be near. */
function snapped(wanted: number, well: number, near: number): number {
  return well - wanted <= near ? Math.max(well, wanted) : wanted;
}

/** Where a dialog starts along one side: over the well, and on the screen. */
function start(
  length: number,
  from: number,
  well: number,
  room: number,
): number {
  const centre = from + Math.floor((well - length) / 2);
  return clamp(centre, 0, room - length);
}

/**
 * No wider than the well, if it can be, so the figures and the keys stay in
 * sight. The block's place and width count the frame, which its lines lack.
 */
export function dialogOf(well: Place, size: Size, context: RowContext): Block {
  const {panel, style} = context;
  // The screen's last line is the hints'.
  const tallest = size.height - 1;
  const inside = (width: number): Size => ({
    width: width - BORDER,
    height: tallest - BORDER,
  });
  const plain = (width: number): Line[] => titleLines(panel, width - BORDER);
  const festive = (width: number): Line[] => [
    ...trophyLines(panel, style),
    ...plain(width),
  ];
  const fitsAt = (width: number): boolean =>
    showsWhole(festive(width), inside(width), context);
  const wanted = Math.max(
    NARROWEST_DIALOG,
    Math.min(well.width, WIDEST_DIALOG),
  );
  let width = snapped(wanted, well.width, NEAR.width);
  while (width + WIDENING <= WIDEST_DIALOG && !fitsAt(width)) width += WIDENING;
  const title = fitsAt(width) ? festive(width) : plain(width);
  const text = panelLines(title, inside(width), context);
  const height = Math.min(
    tallest,
    snapped(text.length + BORDER, well.height, NEAR.height),
  );
  const above = Math.floor((height - BORDER - text.length) / 2);
  return {
    x: start(width, well.x, well.width, size.width),
    y: start(height, well.y, well.height, tallest),
    width,
    lines: Array.from({length: height - BORDER}, (_, y) =>
      padded(text[y - above] ?? BLANK, width - BORDER),
    ),
  };
}

/** Whether a dialog hides a part of a block. Half a figure reads as another. */
export function cuts(dialog: Block, block: Block, well: Place): boolean {
  const isWell = block.x === well.x && block.y === well.y;
  return (
    !isWell &&
    block.x < dialog.x + dialog.width &&
    dialog.x < block.x + block.width
  );
}
