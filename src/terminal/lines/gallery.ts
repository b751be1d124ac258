/** @fileoverview Rows that are pictures, set side by side. */

import type {Row} from '../../controller/view.ts';
import {type Grid, rowsOf} from '../../games/core/grid.ts';
import {MEDALS} from '../../games/core/medals.ts';
import {INK, type Style, symbolsOf} from '../style.ts';
import {abreast, faint, gap, highlighted, type Line, widthOf} from './line.ts';
import {paragraph} from './wrap.ts';

type TileRow = Extract<Row, {kind: 'tile'}>;

/** The mark of a game for several players. */
export const TOGETHER = '2P';

const BRAILLE = 0x2800;
/** The bit of each dot in a Braille character, row by row. */
const DOTS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];
/** A picture of no more lines than this stands beside its words. */
const ICON_LINES = 2;
const NARROWEST_WORDS = 13;

/** A dot for each cell. */
function dotted(grid: Grid): string[] {
  const rows = rowsOf(grid);
  const sign = (x: number, y: number): string =>
    String.fromCharCode(
      DOTS.flatMap((bits, dy) =>
        bits.filter((_, dx) => rows[4 * y + dy]?.[2 * x + dx]),
      ).reduce((code, bit) => code + bit, BRAILLE),
    );
  return Array.from({length: Math.ceil(grid.height / 4)}, (_, y) =>
    Array.from({length: Math.ceil(grid.width / 2)}, (_, x) => sign(x, y)).join(
      '',
    ),
  );
}

function pictureLines({picture, locked}: TileRow, style: Style): Line[] {
  // The consoles that have eight colours have no Braille in their fonts.
  if (!picture || style.ascii || style.colours === 8) return [];
  const {corners, rule, track} = symbolsOf(style);
  const dots = dotted(picture);
  const colour = locked ? INK.faint : INK.accent;
  if (dots.length <= ICON_LINES) return dots.map(text => [{text, colour}]);
  const edge = rule.repeat(dots[0].length);
  return [
    [faint(corners[0] + edge + corners[1])],
    ...dots.map(text => [faint(track), {text, colour}, faint(track)]),
    [faint(corners[2] + edge + corners[3])],
  ];
}

function wordLines(
  {label, value, picture, medals, together, locked}: TileRow,
  width: number,
  isChosen: boolean,
  style: Style,
): Line[] {
  const {pointer, shade, medals: stars} = symbolsOf(style);
  const name = paragraph(label, width - 1, locked ? {colour: INK.faint} : {});
  const standing = locked ? shade.repeat(picture ? 3 : 0) : value || '-';
  const earned =
    medals && stars[0].repeat(medals.count).padEnd(MEDALS.length, stars[1]);
  const figure = [standing, earned, together && TOGETHER]
    .filter(Boolean)
    .join(' ');
  return [
    ...name.map((line, y) => {
      const whole = [{text: isChosen && y === 0 ? pointer : ' '}, ...line];
      return isChosen ? highlighted(whole, width, INK.accent) : whole;
    }),
    ...paragraph(figure, width - 1, {colour: INK.faint}).map(line => [
      gap(1),
      ...line,
    ]),
  ];
}

function tileLines(
  tile: TileRow,
  width: number,
  isChosen: boolean,
  style: Style,
): Line[] {
  const words = (room: number): Line[] =>
    wordLines(tile, room, isChosen, style);
  const picture = pictureLines(tile, style);
  const taken = widthOf(picture[0] ?? []);
  if (picture.length > ICON_LINES)
    return [...(taken <= width ? picture : []), ...words(width)];
  const rest = width - taken - 1;
  return taken > 0 && rest > NARROWEST_WORDS
    ? abreast([picture, words(rest)], [taken + 1, rest])
    : words(width);
}

/** One line of tiles, each of which has `width` columns. */
export function galleryLines(
  tiles: readonly TileRow[],
  width: number,
  cursor: string | undefined,
  style: Style,
): Line[] {
  return abreast(
    tiles.map(tile => tileLines(tile, width - 1, tile.id === cursor, style)),
    tiles.map(() => width),
  );
}
