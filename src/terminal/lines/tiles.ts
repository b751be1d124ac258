/** @fileoverview How cells look, and how those of a snake show which are joined. */

import {Cell} from '../../games/core/cell.ts';
import {Join, type Mark} from '../../games/core/scene.ts';
import {type Colour, INK, type Style, symbolsOf} from '../style.ts';
import {gap, type Span} from './line.ts';
import type {Scale} from './scale.ts';

/** In the order of the `corners` symbols. */
const BENDS = [
  Join.Down | Join.Right,
  Join.Down | Join.Left,
  Join.Up | Join.Right,
  Join.Up | Join.Left,
];

/** A cell in two columns, which make a square. */
export interface Tile {
  /** Unlike any other tile's, so that it needs neither colour nor Unicode. */
  readonly plain: string;
  /** What is drawn where there are both. */
  readonly fine: string;
  /** A block carries its own ground, so it shows on any terminal's. */
  readonly ground?: Colour;
  readonly ink: Colour;
  /** A sum of `Join`s, where a stripe is drawn in place of the signs. */
  readonly joins?: number;
}

function brick(plain: string, ground: Colour, ink: Colour): Tile {
  return {plain, fine: '[]', ground, ink};
}

export const CELLS: Readonly<Record<Cell, Tile>> = {
  [Cell.Empty]: {plain: ' .', fine: ' ·', ink: INK.faint},
  [Cell.Head]: {plain: '@@', fine: '■■', ground: 83, ink: 16},
  [Cell.Body]: brick('[]', 40, 22),
  [Cell.RivalHead]: {plain: '@)', fine: '○○', ground: 117, ink: 16},
  [Cell.RivalBody]: {plain: '()', fine: '()', ground: 33, ink: 17},
  [Cell.ThirdHead]: {plain: '@>', fine: '◆◆', ground: 218, ink: 16},
  [Cell.ThirdBody]: {plain: '<>', fine: '<>', ground: 169, ink: 53},
  [Cell.FourthHead]: {plain: '@x', fine: '××', ground: 223, ink: 16},
  [Cell.FourthBody]: {plain: '><', fine: '><', ground: 208, ink: 52},
  [Cell.Player]: brick('HH', 83, 22),
  [Cell.Enemy]: {plain: 'WW', fine: '><', ground: 203, ink: 52},
  [Cell.Shot]: {plain: 'oo', fine: '()', ground: 220, ink: 52},
  [Cell.Brick]: {plain: '==', fine: '==', ground: 33, ink: 18},
  [Cell.Blast]: {plain: '\\/', fine: '**', ground: 208, ink: 231},
  [Cell.Apple]: {plain: "o'", fine: "o'", ground: 220, ink: 52},
  [Cell.Bomb]: {plain: '**', fine: '**', ground: 196, ink: 16},
  [Cell.Wall]: {plain: '##', fine: '  ', ground: 243, ink: 16},
  [Cell.I]: brick('II', 44, 23),
  [Cell.O]: brick('OO', 220, 94),
  [Cell.T]: brick('TT', 171, 54),
  [Cell.S]: brick('SS', 40, 22),
  [Cell.Z]: brick('ZZ', 203, 52),
  [Cell.J]: brick('JJ', 33, 18),
  [Cell.L]: brick('LL', 208, 88),
};

export const MARKS: Readonly<Record<Mark['kind'], Tile>> = {
  ghost: {plain: '::', fine: '░░', ink: INK.faint},
  hint: {plain: '++', fine: '++', ink: INK.warning},
  blink: {plain: '  ', fine: '  ', ink: INK.faint},
  crash: {plain: 'XX', fine: 'XX', ground: 160, ink: 231},
  played: {plain: 'xx', fine: '××', ink: INK.warning},
  better: {plain: '%%', fine: '◆◆', ground: 231, ink: 16},
};

/** A cell that the played move and the better one both fill. */
export const PLAYED_AND_BETTER: Tile = {
  ...MARKS.better,
  plain: 'x%',
  fine: '×◆',
};

const EMPTY = CELLS[Cell.Empty];

/** In one column, for the pairs that do not just say one sign twice. */
const SINGLE: Readonly<Record<string, string>> = {
  '[]': '=',
  '()': 'o',
  '@)': 'O',
  '<>': 'v',
  '@>': 'V',
  '><': 'x',
  '@x': '%',
  "o'": '$',
};

export function isBend(joins: number): boolean {
  return BENDS.includes(joins);
}

/** Joined on one side only. */
export function isEnd(joins: number): boolean {
  return joins in Join;
}

/** One line of a cell, with a stripe from its middle to each joined side. */
function stripeText(
  joins: number,
  {width, height}: Scale,
  line: number,
  style: Style,
): string {
  const {bends, stripe, tail} = symbolsOf(style);
  const [level, upright] = isEnd(joins) ? tail : stripe;
  const toward = (side: number, sign: string): string =>
    joins & side ? sign : ' ';
  const middle = Math.floor((height - 1) / 2);
  const left = Math.floor((width - 1) / 2);
  if (line !== middle) {
    const sign = toward(line < middle ? Join.Up : Join.Down, upright);
    return sign.padStart(left + 1).padEnd(width);
  }
  const straight = joins & (Join.Up | Join.Down) ? upright : level;
  return (
    toward(Join.Left, level).repeat(left) +
    (bends[BENDS.indexOf(joins)] ?? straight) +
    toward(Join.Right, level).repeat(width - left - 1)
  );
}

/** One line of a tile that is several lines tall. */
function enlarged(text: string, {width, height}: Scale, line: number): string {
  if (text === '[]') {
    const isEdge = line === 0 || line === height - 1;
    const [left, right] = line === 0 ? '┌┐' : isEdge ? '└┘' : '││';
    return left + (isEdge ? '─' : ' ').repeat(width - 2) + right;
  }
  const sign = line === Math.floor((height - 1) / 2) ? text : '';
  return sign.padStart(width / 2 + 1).padEnd(width);
}

export function tileSpan(
  tile: Tile,
  scale: Scale,
  line: number,
  style: Style,
): Span {
  const {plain, fine, ground, ink, joins} = tile;
  // Eight colours are too few to tell the seven pieces apart.
  const isFine = style.colours === 256 && !style.ascii;
  const pair = isFine ? fine : plain;
  let text = pair.repeat(scale.width / 2);
  if (scale.width === 1) text = SINGLE[plain] ?? plain[1];
  if (scale.height > 1 && (tile === EMPTY || (isFine && ground))) {
    text = enlarged(pair, scale, line);
  }
  if (joins) text = stripeText(joins, scale, line, style);
  if (!style.colours) return {text, inverse: ground !== undefined};
  return {text, colour: ink, background: ground};
}

/** The one colour that stands for a tile; none if it is dark. */
function colourOf(tile?: Tile): Colour | undefined {
  const isInked = tile === MARKS.hint || tile === MARKS.played;
  return isInked ? tile.ink : tile?.ground;
}

/** Two tiles in one character. */
export function halfBlock(
  upperTile: Tile | undefined,
  lowerTile: Tile | undefined,
  style: Style,
): Span {
  const {
    halves: [upper, lower, both],
    shade,
  } = symbolsOf(style);
  const [top, bottom] = [upperTile, lowerTile].map(colourOf);
  if (!top && !bottom) {
    // As a solid half, the ghost would pass for a brick.
    const hasGhost = [upperTile, lowerTile].includes(MARKS.ghost);
    return hasGhost ? {text: shade, colour: MARKS.ghost.ink} : gap(1);
  }
  if (!bottom) return {text: upper, colour: top};
  if (!top) return {text: lower, colour: bottom};
  return style.colours && !style.ascii && top !== bottom
    ? {text: upper, colour: top, background: bottom}
    : {text: both, colour: top};
}
