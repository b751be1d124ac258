/** @fileoverview Standings as a table, JSON or CSV. */

import {stringify} from 'csv-stringify/sync';

import type {
  CupReport,
  Ranking,
  Standing,
} from '../../games/bots/cup_report.ts';
import {formatTime} from '../../online/text/format.ts';
import {type FormatFlags, table} from '../score_formats.ts';

type Columns = Record<string, (standing: Standing) => string>;

const FIELDS: Readonly<Record<Ranking, readonly string[]>> = {
  matches: ['points', 'won', 'drawn', 'lost'],
  points: ['mean', 'spread'],
  time: ['mean', 'spread', 'finished'],
};

const COLUMNS: Readonly<Record<Ranking, Columns>> = {
  matches: {
    Points: ({points}) => points.toFixed(1),
    Won: ({won}) => `${won}`,
    Drawn: ({drawn}) => `${drawn}`,
    Lost: ({lost}) => `${lost}`,
  },
  points: {
    Mean: ({mean}) => mean.toFixed(1),
    Spread: ({spread}) => `±${spread.toFixed(1)}`,
  },
  time: {
    Mean: ({mean}) => formatTime(Math.round(mean)),
    Spread: ({spread}) => `±${formatTime(Math.round(spread))}`,
    Finished: ({won, entries}) => `${won}/${entries.length}`,
  },
};

function formatTable({ranking, standings, timeLimit}: CupReport): string {
  const columns: Columns = {
    Place: ({place}) => `${place}`,
    Name: ({name}) => name,
    ...COLUMNS[ranking],
    Broken: ({broken}) => `${broken || ''}`,
  };
  const rightAligned = Object.keys(columns).filter(name => name !== 'Name');
  const text = table({table: columns, rightAligned}, standings);
  return ranking === 'time'
    ? `${text}A race that is not finished counts as ${formatTime(timeLimit, 0)}.\n`
    : text;
}

export function formatStandings(
  report: CupReport,
  {json, csv}: FormatFlags,
): string {
  if (!json && !csv) return formatTable(report);
  const own = FIELDS[report.ranking];
  const columns = ['place', 'name', 'games', ...own, 'broken', 'error'];
  const rows = report.standings.map(standing => ({
    ...standing,
    games: standing.entries.length,
    finished: standing.won,
    error: standing.error ?? null,
  }));
  return json
    ? rows.map(row => `${JSON.stringify(row, columns)}\n`).join('')
    : stringify(rows, {header: true, columns, escape_formulas: true});
}
