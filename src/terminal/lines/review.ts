/** @fileoverview The coach's review: a position, and beside it all that is said of it. */

import type {Display, ReviewView} from '../../controller/view.ts';
import type {Size} from '../../games/core/grid.ts';
import {INK, LOUD, STRONG, type Style, symbolsOf} from '../style.ts';
import {barSign} from './bars.ts';
import {fieldLines} from './field.ts';
import {abreast, extended, faint, gap, type Line, stacked} from './line.ts';
import {bodyOf, type RowContext} from './rows.ts';
import {NORMAL, smallScale} from './scale.ts';
import {readoutLines, trayLines} from './sidebar.ts';
import {wellLines, wellSize} from './well.ts';
import {labelled, paragraph} from './wrap.ts';

/** The columns for the words. */
const WORDS = {least: 26, most: 44};
const WORD_LINES = 22;
const TRAY = 9;
const MARK_SIGNS = {mistake: 'x', slip: '.'};

/** The mistakes, the bars and the move on show. It is cut to the part around that. */
function graphLines(
  {bars, bar}: ReviewView,
  width: number,
  style: Style,
): Line[] {
  const first = Math.max(0, Math.min(bar - (width >> 1), bars.length - width));
  const shown = bars.slice(first, first + width);
  if (shown.length === 0) return [];
  return [
    shown.map(({mark}) => (mark ? {text: MARK_SIGNS[mark], ...LOUD} : gap(1))),
    shown.map(({height}) =>
      height === undefined ? gap(1) : faint(barSign(height, style)),
    ),
    [gap(bar - first), {text: '^', ...STRONG}],
  ];
}

function wordLines(
  display: Display,
  {width, height}: Size,
  context: RowContext,
): Line[] {
  const {panel, style} = context;
  const {title, pager, lines} = panel;
  const review = panel.review!;
  const {previous, next} = symbolsOf(style);
  const head = [
    ...paragraph(`${title}: ${display.title}`, width, STRONG),
    ...readoutLines(display.readouts[0], width),
  ];
  const legend = review.legend
    .map(({picture, label}) => [
      ...fieldLines(picture, NORMAL, style).ground[0],
      {text: ` ${label}`},
    ])
    .reduce<Line>(extended, []);
  const comment = [
    ...paragraph(pager && `${previous} ${pager.label} ${next}`, width),
    ...labelled(
      paragraph(review.verdict, width, {bold: true}),
      paragraph(review.status, width, {colour: INK.faint}),
      width,
    ),
    ...lines.flatMap(line => paragraph(line, width)),
    ...(legend.length > 0 ? [legend] : []),
  ];
  const rows = bodyOf(width - 1, context).lines;
  const room = height - rows.length;
  const parts = [head, graphLines(review, width, style), comment];
  const airy = stacked(parts);
  // Where lines are short, the reason is the last thing to go.
  const above = airy.length < room ? airy : parts.flat().slice(-room);
  const blanks = Array.from({length: room - above.length}, () => []);
  return [...above, ...blanks, ...rows];
}

/** The smallest terminal that has room for the field and the reason. */
export function reviewSize({fields}: Display, style: Style): Size {
  const {width, height} = wellSize({grid: fields[0].grid}, smallScale(style));
  return {width: width + 1 + WORDS.least, height: height + 2};
}

export function reviewLines(
  display: Display,
  room: Size,
  context: RowContext,
): Line[] {
  const {style} = context;
  const whole = display.fields[0];
  const closed = {...whole, above: undefined};
  const small = smallScale(style);
  const ways = [NORMAL, small].flatMap(scale =>
    [whole, closed].map(field => ({field, scale, ...wellSize(field, scale)})),
  );
  const {field, scale, width, height} =
    ways.find(
      way => way.height <= room.height && way.width + WORDS.least < room.width,
    ) ?? ways.at(-1)!;
  const trays = stacked(
    [field.held, field.queue].map(tray => trayLines(tray, TRAY, small, style)),
  );
  const spare = room.width - width - 1;
  const hasTrays = trays.length > 0 && spare - TRAY >= WORDS.least;
  const trayWidth = hasTrays ? TRAY : 0;
  const words = {
    width: Math.min(spare - trayWidth, WORDS.most),
    height: Math.min(room.height, Math.max(height, WORD_LINES)),
  };
  return abreast(
    [
      wellLines(field, scale, style),
      hasTrays ? trays : [],
      wordLines(display, words, context),
    ],
    [width + 1, trayWidth, words.width],
  ).slice(0, room.height);
}
