import {
  abreast,
  columnsOf,
  type Emphasis,
  flushRight,
  type Line,
  SPACING,
} from './line.ts';
import {paragraph} from './wrap.ts';

/** One wide character. */
const NARROWEST = 2;
const NUMERIC = /^[\d:.+-]*$/;

export interface Column {
  readonly width: number;
  readonly alignRight: boolean;
}

function total(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width + SPACING, -SPACING);
}

/** Takes from the widths, the widest first, but never below `floors`. */
function narrow(widths: number[], floors: number[], room: number): void {
  while (total(widths) > room) {
    const loose = widths.map((width, i) => (width > floors[i] ? width : 0));
    const widest = Math.max(...loose);
    if (widest === 0) return;
    widths[loose.indexOf(widest)]--;
  }
}

/** Short of room, headings wrap first, then cells, and words break last. */
export function fitColumns(
  columns: readonly string[],
  entries: ReadonlyArray<readonly string[]>,
  room: number,
): Column[] {
  const count = Math.max(columns.length, entries[0]?.length ?? 0);
  const cells = Array.from({length: count}, (_, i) =>
    entries.map(entry => entry[i] ?? ''),
  );
  const widest = (
    texts: (heading: string, cells: string[]) => string[],
  ): number[] =>
    cells.map((cells, i) =>
      Math.max(NARROWEST, ...texts(columns[i] ?? '', cells).map(columnsOf)),
    );
  const words = (text: string): string[] => text.split(/ |(?<=\/|\p{sc=Han})/u);

  const widths = widest((heading, cells) => [heading, ...cells]);
  const floors = [
    widest((heading, cells) => [...words(heading), ...cells]),
    widest((heading, cells) => [heading, ...cells].flatMap(words)),
    widest(() => []),
  ];
  for (const floor of floors) narrow(widths, floor, room);
  return widths.map((width, i) => ({
    width,
    alignRight: cells[i].every(cell => NUMERIC.test(cell)),
  }));
}

export function tableRow(
  cells: readonly string[],
  columns: readonly Column[],
  emphasis?: Emphasis,
): Line[] {
  const blocks = columns.map(({width, alignRight}, i) =>
    paragraph(cells[i], width, emphasis).map(line =>
      alignRight ? flushRight(line, width) : line,
    ),
  );
  const last = columns.length - 1;
  return abreast(
    blocks,
    columns.map(({width}, i) => width + (i < last ? SPACING : 0)),
  );
}
