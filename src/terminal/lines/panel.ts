import type {Panel, Row} from '../../controller/view.ts';
import type {Size} from '../../games/core/grid.ts';
import {type Colour, INK, type Style, symbolsOf} from '../style.ts';
import {TOGETHER} from './gallery.ts';
import {
  BLANK,
  centred,
  columnsOf,
  faint,
  gap,
  type Line,
  padded,
  stacked,
  widthOf,
} from './line.ts';
import {qrCodeLines} from './qr_code.ts';
import {type Body, bodyOf, GUTTER, type RowContext} from './rows.ts';
import {readoutLines} from './sidebar.ts';
import {fitColumns, tableRow} from './table.ts';
import {paragraph} from './wrap.ts';

const MARGIN = 1;
/** The column kept for the scroll bar. */
const BAR = 1;
const NARROWEST_LIST = 14;
const WIDEST_FIGURES = 22;

function pagerLines({pager}: Panel, width: number, style: Style): Line[] {
  if (!pager) return [];
  const {previous, next, dot, chosenDot} = symbolsOf(style);
  if (pager.tabs) {
    const names = pager.tabs.map(({label}, page) =>
      page === pager.index ? `[${label}]` : label,
    );
    return paragraph([previous, ...names, next].join('  '), width, {
      bold: true,
    });
  }
  const dots = Array.from({length: pager.count}, (_, page) =>
    page === pager.index ? chosenDot : dot,
  );
  const spaced = dots.join(' ');
  return [
    ...paragraph(`${previous}  ${pager.label}  ${next}`, width, {bold: true}),
    ...paragraph(spaced.length > width ? dots.join('') : spaced, width, {
      colour: INK.faint,
    }),
  ];
}

function figureLines({figures = []}: Panel, room: number): Line[] {
  const width = Math.min(room, WIDEST_FIGURES);
  const [{side, readouts} = {readouts: []}] = figures;
  if (!side) return readouts.flatMap(each => readoutLines(each, width));
  if (readouts.length === 0) return [];
  const headings = ['', ...readouts.map(({label}) => label)];
  const rows = figures.map(group => [
    group.side!.name,
    ...group.readouts.map(({value}) => value),
  ]);
  const columns = fitColumns(headings, rows, room);
  const widest = widthOf(tableRow(headings, columns)[0]);
  return [
    ...tableRow(headings, columns, {colour: INK.faint}),
    ...rows.flatMap(cells => tableRow(cells, columns)),
  ].map(line => padded(line, widest));
}

export function colourOf({kind}: Panel): Colour {
  if (kind === 'record' || kind === 'won') return INK.gold;
  return kind === 'lost' ? INK.warning : INK.accent;
}

export function titleLines(panel: Panel, width: number): Line[] {
  return paragraph(panel.title, width, {bold: true, colour: colourOf(panel)});
}

function helpOf(row: Row): string | undefined {
  const together = row.kind === 'tile' && row.together;
  return together ? `${row.help}  (${TOGETHER}: ${together})` : row.help;
}

/** As tall as the longest help, so that moving the cursor moves nothing else. */
function helpLines({sections, cursor}: Panel, width: number): Line[] {
  const rows = sections.flatMap(({rows}) => rows);
  const helps = rows.map(row =>
    paragraph(helpOf(row), width, {colour: INK.faint}),
  );
  const shown = helps[rows.findIndex(({id}) => id === cursor)] ?? [];
  const length = Math.max(0, ...helps.map(help => help.length));
  return Array.from({length}, (_, y) => shown[y] ?? BLANK);
}

/** The part of the body around the cursor, with a scroll bar if there is more. */
function scrolled(
  {lines, cursor}: Body,
  {width, height}: Size,
  style: Style,
): readonly Line[] {
  const hidden = lines.length - height;
  if (hidden <= 0) return lines;
  const middle = Math.floor((cursor.from + cursor.to - height) / 2);
  const top = Math.max(0, Math.min(middle, cursor.from, hidden));
  const thumbSize = Math.ceil((height * height) / lines.length);
  const thumbTop = Math.round((top / hidden) * (height - thumbSize));
  const {thumb, track} = symbolsOf(style);
  return lines
    .slice(top, top + height)
    .map((line, y) => [
      ...padded(line, width - 1),
      y >= thumbTop && y < thumbTop + thumbSize
        ? {text: thumb, colour: INK.accent}
        : faint(track),
    ]);
}

/** A page's rows take its width. A short list of buttons stands in the middle. */
function rowsWidth({kind, sections}: Panel, room: number): number {
  const rows = sections.flatMap(({rows}) => rows);
  if (kind === 'page' || rows.some(row => row.kind === 'field')) return room;
  const labels = rows.map(row =>
    columnsOf('value' in row ? `${row.label}  ${row.value ?? ''}` : row.label),
  );
  return Math.min(room, Math.max(NARROWEST_LIST, ...labels) + GUTTER);
}

/** The rest are dialogs, which are too short for help. */
function fillsRoom({kind}: Panel): boolean {
  return kind === 'page' || kind === 'menu';
}

function partsOf(
  title: readonly Line[],
  room: number,
  context: RowContext,
): {head: Line[]; body: Body; help: Line[]} {
  const {panel, style} = context;
  const inner = room - 2 * MARGIN;
  const middle = (line: Line): Line => centred(line, room);
  const about = panel.lines.flatMap(line => paragraph(line, inner));
  const head = stacked([
    title,
    [...pagerLines(panel, inner, style), ...about],
    figureLines(panel, inner),
  ]);
  const width = rowsWidth(panel, inner - BAR);
  const body = bodyOf(width, context);
  const indent = gap(Math.floor((room - width - 1) / 2));
  return {
    head: head.map(middle),
    body: {...body, lines: body.lines.map(line => [indent, ...line])},
    help: fillsRoom(panel) ? helpLines(panel, inner).map(middle) : [],
  };
}

/** Whether all of a panel shows in `room`, with no scrolling. */
export function showsWhole(
  title: readonly Line[],
  room: Size,
  context: RowContext,
): boolean {
  const {head, body, help} = partsOf(title, room.width, context);
  return stacked([head, body.lines, help]).length <= room.height;
}

/**
 * A whole panel. Only its rows scroll, so `title` and the help stay in sight.
 * A dialog is as short as it can be, and any other fills the room.
 */
export function panelLines(
  title: readonly Line[],
  room: Size,
  context: RowContext,
): Line[] {
  const {panel, style} = context;
  const {head, body, help} = partsOf(title, room.width, context);
  if (panel.qrCode) {
    const code = qrCodeLines(panel.qrCode, room, style);
    const lines = [
      ...code.map(line => centred(line, room.width)),
      ...body.lines,
    ];
    return lines.length > room.height ? lines.slice(0, code.length) : lines;
  }
  const height = Math.max(
    1,
    room.height - stacked([head, [BLANK], help]).length + 1,
  );
  const shown = [...scrolled(body, {...room, height}, style)];
  while (fillsRoom(panel) && shown.length < height) shown.push(BLANK);
  return stacked([head, shown, help]).slice(-room.height);
}
