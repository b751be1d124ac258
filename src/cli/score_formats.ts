/** @fileoverview Records, games and a server's entries as a table, JSON or CSV. */

import {stringify} from 'csv-stringify/sync';
import stringWidth from 'string-width';

import type {BestResult, GameEntry} from '../controller/store/types.ts';
import type {Stats} from '../games/core/scene.ts';
import {EVERY_VERSION} from '../games/modes.ts';
import {printable} from '../node/printable.ts';
import {formatBest, formatTime} from '../online/text/format.ts';
import type {ListedPlayer} from '../server/players/tables.ts';
import type {ListedScore} from '../server/scores/tables.ts';

/** Enough of a random id to tell one player's games apart. */
const SHORT_ID_LENGTH = 8;

/** Those of every mode, so that any two files have the same columns. */
const FIGURES = [
  ...new Set(EVERY_VERSION.flatMap(mode => mode.figures.map(({name}) => name))),
].filter(name => name !== 'time');

/** With neither, the format is a table. */
export interface FormatFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

interface Listed {
  readonly date: number;
  readonly stats?: Stats;
}

interface Listing<Item> {
  /** For programs: keys of an item, or of its `stats`. */
  readonly fields: string[];
  /** For people: each column's heading, and what an item has in it. */
  readonly table: Readonly<Record<string, (item: Item) => string>>;
  readonly rightAligned?: readonly string[];
  readonly empty: string;
}

function localDay({date}: Listed): string {
  const day = new Date(date);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map(part => String(part).padStart(2, '0')).join('-');
}

export const RECORDS: Listing<BestResult> = {
  fields: ['mode', 'variant', 'metric', 'best', 'date'],
  table: {
    Mode: record => record.mode,
    Variant: record => record.variant,
    Best: record => formatBest(record.metric, record.best),
    Date: localDay,
  },
  rightAligned: ['Best'],
  empty: 'No records yet. Set one with: brickgame term',
};

export const GAMES: Listing<GameEntry> = {
  fields: [
    'id',
    'mode',
    'variant',
    'status',
    'score',
    'time',
    'assisted',
    'nickname',
    'date',
    ...FIGURES,
  ],
  table: {
    Id: game => game.id.slice(0, SHORT_ID_LENGTH),
    Mode: game => game.mode,
    Variant: game => game.variant,
    Status: game => game.status + (game.assisted ? ', assisted' : ''),
    Score: game => `${game.score}`,
    Time: game => formatTime(game.stats.time),
    Date: localDay,
    Player: game => game.nickname,
  },
  rightAligned: ['Score', 'Time'],
  empty: 'No games yet. Play one with: brickgame term',
};

export const ENTRIES: Listing<ListedScore> = {
  fields: [
    'id',
    'mode',
    'variant',
    'metric',
    'best',
    'date',
    'nickname',
    'ranking',
  ],
  table: {
    Id: entry => `${entry.id}`,
    Mode: entry => entry.mode ?? 'unverified',
    Variant: entry => entry.variant,
    Ranking: entry => entry.ranking,
    Best: entry => formatBest(entry.metric, entry.best),
    Name: entry => entry.nickname,
  },
  empty: 'No entries yet.',
};

export const PLAYERS: Listing<ListedPlayer> = {
  fields: ['nickname', 'date'],
  table: {Since: localDay, Name: player => player.nickname},
  empty: 'Nobody holds a name yet.',
};

export function table<Item>(
  listing: Pick<Listing<Item>, 'table' | 'rightAligned'>,
  items: readonly Item[],
): string {
  const padded = Object.entries(listing.table).map(([heading, cellOf]) => {
    const cells = [heading, ...items.map(i => printable(cellOf(i)) || '-')];
    const width = cells.reduce((w, cell) => Math.max(w, stringWidth(cell)), 0);
    return cells.map(cell => {
      const gap = ' '.repeat(width - stringWidth(cell));
      return listing.rightAligned?.includes(heading) ? gap + cell : cell + gap;
    });
  });
  const rows = padded[0].map((_, row) => padded.map(cells => cells[row]));
  return rows.map(row => `${row.join('  ').trimEnd()}\n`).join('');
}

export function formatList<Item extends Listed>(
  listing: Listing<Item>,
  items: Item[],
  {json, csv}: FormatFlags,
): string {
  if (!json && !csv) {
    return items.length > 0 ? table(listing, items) : `${listing.empty}\n`;
  }
  const rows = items.map(item => ({
    ...item.stats,
    ...item,
    date: new Date(item.date).toISOString(),
  }));
  if (json) return `${JSON.stringify(rows, listing.fields, 2)}\n`;
  return stringify(rows, {
    header: true,
    columns: listing.fields,
    cast: {boolean: String},
    escape_formulas: true,
  });
}
