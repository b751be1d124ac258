/** @fileoverview A panel's sections, row by row. */

import type {Panel, Row, Section} from '../../controller/view.ts';
import {INK, type Style, symbolsOf} from '../style.ts';
import {barSign} from './bars.ts';
import {galleryLines} from './gallery.ts';
import {
  BLANK,
  columnsOf,
  faint,
  gap,
  highlighted,
  type Line,
  padded,
  type Span,
} from './line.ts';
import {type Column, fitColumns, tableRow} from './table.ts';
import {labelled, paragraph} from './wrap.ts';

/** The columns kept for the cursor, to the left of every row. */
export const GUTTER = 2;

/** The columns for the value after a chart, so that charts line up. */
const FIGURE_WIDTH = 5;

export interface RowContext {
  readonly panel: Panel;
  /** What has been typed into the field that is being edited. */
  readonly draft?: string;
  readonly style: Style;
}

/** Lines, and which of them the cursor's row takes up. */
export interface Body {
  readonly lines: readonly Line[];
  readonly cursor: {readonly from: number; readonly to: number};
}

function valueOf(row: Row, {panel, draft, style}: RowContext): string {
  const {previous, next, caret} = symbolsOf(style);
  if (row.id === panel.editing && 'value' in row)
    return `[${draft ?? row.value}${caret}]`;
  switch (row.kind) {
    case 'choice':
      return `${previous} ${row.value} ${next}`;
    case 'field':
      return `[${row.value || ' '}]`;
    case 'entry':
      return '';
    case 'text': {
      const {bars, value = ''} = row;
      const chart = bars?.map(height => barSign(height, style)).join('');
      return chart ? `${chart} ${value.padStart(FIGURE_WIDTH)}` : value;
    }
    default:
      return row.value ?? '';
  }
}

/** Dots that lead the eye to a value. */
function leader(length: number, style: Style): Span {
  const dots = `${symbolsOf(style).dot} `.repeat(
    Math.max(0, Math.floor((length - 1) / 2)),
  );
  return faint(dots.padStart(length));
}

function isProse(row: Row): boolean {
  return row.kind === 'text' && row.value === undefined;
}

function rowLines(
  row: Row,
  columns: readonly Column[],
  width: number,
  context: RowContext,
): Line[] {
  if (row.kind === 'entry') return tableRow(row.cells, columns);
  const warning = row.kind === 'button' ? row.warning : undefined;
  const isLocked = row.kind === 'button' && row.locked;
  return [
    ...labelled(
      paragraph(row.label, width, isLocked ? {colour: INK.faint} : {}),
      paragraph(valueOf(row, context), width),
      width,
      length => leader(length, context.style),
    ),
    ...labelled(
      [],
      paragraph(warning && `! ${warning}`, width, {colour: INK.warning}),
      width,
    ),
  ];
}

function headingLines({heading}: Section, width: number, style: Style): Line[] {
  return paragraph(heading, width, {bold: true}).map(([span]) => {
    const rest = Math.max(0, width - columnsOf(span.text) - 1);
    const rule = rest > 0 ? ` ${symbolsOf(style).rule.repeat(rest)}` : '';
    return [span, faint(rule)];
  });
}

/** The cursor is a bar across its row, but only points at a paragraph. */
function pointedAt(
  row: Row,
  block: readonly Line[],
  width: number,
  style: Style,
): Line[] {
  const pointer = {text: `${symbolsOf(style).pointer} `, colour: INK.accent};
  const lines = block.map((line, y) => [
    y === 0 ? pointer : gap(GUTTER),
    ...line,
  ]);
  if (isProse(row)) return lines;
  return lines.map(line => highlighted(line, width + 1, INK.accent));
}

export function bodyOf(width: number, context: RowContext): Body {
  const {panel, style} = context;
  const inner = width - GUTTER;
  const lines: Line[] = [];
  let cursor = {from: 0, to: 0};
  const add = (block: readonly Line[]): void => {
    lines.push(...block.map(line => [gap(GUTTER), ...line]));
  };
  const addGallery = (rows: readonly Row[], across: number): void => {
    const tiles = rows.filter(row => row.kind === 'tile');
    for (let first = 0; first < tiles.length; first += across) {
      const some = tiles.slice(first, first + across);
      const from = lines.length;
      add(galleryLines(some, Math.floor(inner / across), panel.cursor, style));
      if (some.some(({id}) => id === panel.cursor))
        cursor = {from, to: lines.length};
    }
  };
  for (const section of panel.sections) {
    const entries = section.rows.flatMap(row =>
      row.kind === 'entry' ? [row.cells] : [],
    );
    const columns = fitColumns(section.columns ?? [], entries, inner);
    // Galleries have no line to spare, if all the games are to be in sight.
    if (lines.length > 0 && !section.across) lines.push(BLANK);
    add(headingLines(section, inner, style));
    if (section.across) {
      const each = Math.floor(inner / section.across);
      const heads = section.columns?.flatMap(head =>
        padded([faint(` ${head}`)], each),
      );
      if (heads) add([heads]);
      addGallery(section.rows, section.across);
      continue;
    }
    if (section.columns)
      add(tableRow(section.columns, columns, {colour: INK.faint}));
    // Paragraphs stand apart, and a list of short lines does not.
    const isAiry = section.rows.some(
      row => isProse(row) && columnsOf(row.label) > inner / 2,
    );
    for (const [index, row] of section.rows.entries()) {
      if (index > 0 && isAiry && isProse(row)) lines.push(BLANK);
      const block = rowLines(row, columns, inner, context);
      if (row.id === panel.cursor) {
        cursor = {from: lines.length, to: lines.length + block.length};
        lines.push(...pointedAt(row, block, width, style));
      } else {
        add(block);
      }
    }
  }
  return {lines, cursor};
}
