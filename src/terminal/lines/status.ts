/** @fileoverview The words and figures of a game with no room for a sidebar. */

import type {Display, Readout, View} from '../../controller/view.ts';
import type {Size} from '../../games/core/grid.ts';
import {INK, type Style} from '../style.ts';
import {hintColumn, hintLine} from './hints.ts';
import {centred, gap, type Line, padded, stacked, widthOf} from './line.ts';
import {NORMAL, smallScale} from './scale.ts';
import {emblemLine, readoutLines, trayLines} from './sidebar.ts';
import {wrap} from './wrap.ts';

/** Beside a well: enough for a small piece, and for words as well. */
export const COLUMN = {narrowest: 4, worded: 14, widest: 22};
const PIECE_CELLS = 4;
const SPACING = 2;

type GameView = View & {readonly display: Display};

function scoreOf({readouts}: Display, owner: number): string {
  const score = readouts.find(
    ({name, player}) => name === 'score' && player === owner,
  );
  return score?.value ?? '';
}

function figure({label, value}: Readout): Line {
  return [{text: `${label} `}, {text: value || '-', bold: true}];
}

/** What belongs to no one well, as much as fits, the most pressing first. */
export function statusLine(
  {display, hints}: GameView,
  width: number,
  withKeys: boolean,
  style: Style,
): Line {
  const {fields, sides, readouts, headline, remark, timeline} = display;
  const isShared = fields.length === 1;
  const banners = headline ? [headline] : isShared ? fields[0].banners : [];
  const items: Line[] = [
    ...banners.map(text => [{text, bold: true, colour: INK.warning}]),
    ...[remark, timeline?.label].flatMap(text =>
      text ? [[{text, colour: INK.accent}]] : [],
    ),
    ...(isShared ? sides : []).map((side, player) => [
      ...emblemLine(side, style),
      {text: ` ${scoreOf(display, player)}`, bold: true},
    ]),
    ...readouts.filter(({player}) => player === undefined).map(figure),
    ...hints
      .filter(({player}) => withKeys && player === undefined)
      .map(hintLine),
  ];
  const line = items.reduce<Line>((line, item) => {
    const longer = line.length > 0 ? [...line, gap(SPACING), ...item] : item;
    return widthOf(longer) <= width ? longer : line;
  }, []);
  return padded(centred(line, width), width);
}

/** Whose well it is, with the score if the column beside it is too narrow. */
export function floorLabel(
  display: Display,
  player: number,
  width: number,
  column: number,
): Line {
  if (display.fields.length === 1) return [];
  const score = column < COLUMN.worded ? ` ${scoreOf(display, player)}` : '';
  const [name] = wrap(display.sides[player].name, width - score.length);
  return [
    {text: name, colour: INK.accent},
    {text: score, bold: true},
  ];
}

/** A player's figures and pieces; or their keys, while the game stands still. */
export function columnLines(
  {display, hints, panel}: GameView,
  owner: number,
  room: Size,
  style: Style,
): Line[] {
  if (room.width < COLUMN.narrowest) return [];
  const margin = Number(room.width > COLUMN.narrowest);
  const width = room.width - margin;
  const isWorded = room.width >= COLUMN.worded;
  const isOwn = ({player}: {player?: number}): boolean =>
    isWorded && player === owner;
  const keys = panel ? hints.filter(isOwn) : [];
  const {held, queue} = display.fields[owner];
  const scale =
    width >= PIECE_CELLS * NORMAL.width ? NORMAL : smallScale(style);
  const withPieces = (count: number): Line[] => {
    const coming = queue && {...queue, pieces: queue.pieces.slice(0, count)};
    const lines = stacked([
      display.readouts.filter(isOwn).flatMap(each => readoutLines(each, width)),
      trayLines(held, width, scale, style),
      trayLines(coming, width, scale, style),
    ]);
    return lines.length > room.height && count > 1
      ? withPieces(count - 1)
      : lines;
  };
  const lines =
    keys.length > 0
      ? hintColumn(keys, [], width)
      : withPieces(queue?.pieces.length ?? 0);
  return lines.slice(0, room.height).map(line => [gap(margin), ...line]);
}
