import {stringify} from 'csv-stringify/sync';

import {formatBest} from '../text/format.ts';
import type {BestResult} from '../controller/ports/store.ts';
import {printable} from '../system/printable.ts';

const COLUMNS = ['mode', 'variant', 'metric', 'best', 'date'] as const;
const BEST_COLUMN = 2;

function plain({mode, variant, metric, best, date}: BestResult): object {
  return {mode, variant, metric, best, date: new Date(date).toISOString()};
}

export function scoresAsJson(records: readonly BestResult[]): string {
  return `${JSON.stringify(records.map(plain), null, 2)}\n`;
}

export function scoresAsCsv(records: readonly BestResult[]): string {
  return stringify(records.map(plain), {
    header: true,
    columns: COLUMNS,
    escape_formulas: true,
  });
}

function localDay(date: number): string {
  const day = new Date(date);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map(part => String(part).padStart(2, '0')).join('-');
}

export function scoresAsTable(records: readonly BestResult[]): string {
  if (records.length === 0) {
    return 'No records yet. Set one with: brickgame term\n';
  }
  const rows = [
    ['Mode', 'Variant', 'Best', 'Date'],
    ...records.map(({mode, variant, metric, best, date}) =>
      [mode, variant || '-', formatBest(metric, best), localDay(date)].map(
        printable,
      ),
    ),
  ];
  const widths = rows[0].map((_, column) =>
    Math.max(...rows.map(row => row[column].length)),
  );
  const pad = (cell: string, column: number): string =>
    column === BEST_COLUMN
      ? cell.padStart(widths[column])
      : cell.padEnd(widths[column]);
  return rows.map(row => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}
