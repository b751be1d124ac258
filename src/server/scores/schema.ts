import type {Migrations} from '../../node/storage/database.ts';
import {PLAYERS_SCRIPT} from '../players/schema.ts';
import {RATINGS_SCRIPT} from '../ratings/schema.ts';
import {EVERY_SHIFT} from './tallies.ts';

/** Part of the second script: marks the best entry of a trigger's row's name. */
function markBest(row: 'old' | 'new'): string {
  const ofName = `ranking = ${row}.ranking AND mode IS ${row}.mode
      AND variant = ${row}.variant AND nickname = ${row}.nickname`;
  const best = `(
      SELECT id FROM scores WHERE ${ofName} ORDER BY rank, id LIMIT 1)`;
  return `
    UPDATE scores SET leads = 0 WHERE leads AND ${ofName} AND id != ${best};
    UPDATE scores SET leads = 1 WHERE id = ${best} AND NOT leads;`;
}

/** Part of the third script: counts a name's best entry in, or out. */
function count(row: 'old' | 'new'): string {
  const change = row === 'new' ? 1 : -1;
  const table = `${row}.ranking, ifnull(${row}.mode, ''), ${row}.variant`;
  const inTable = `(ranking, mode, variant) = (${table})`;
  const name =
    row === 'new'
      ? 'INSERT OR IGNORE INTO names (nickname) VALUES (new.nickname)'
      : `DELETE FROM names WHERE nickname = old.nickname AND NOT EXISTS (
      SELECT 1 FROM scores WHERE leads AND nickname = old.nickname)`;
  // Triggers may run in either order, so a count may pass below zero.
  return `
    INSERT INTO boards VALUES (${table}, ${row}.metric, ${change}, ${row}.id)
    ON CONFLICT DO UPDATE
      SET names = names + ${change}, newest = max(newest, ${row}.id);
    DELETE FROM boards WHERE ${inTable} AND names = 0;
    INSERT INTO tallies
    SELECT ${table}, column1, ${row}.rank >> column1, ${change}
    FROM ${EVERY_SHIFT} WHERE true
    ON CONFLICT DO UPDATE SET names = names + ${change};
    ${name};`;
}

/** A released script never changes, and each has a fixture in the tests. */
export const MIGRATIONS: Migrations = [
  `
  CREATE TABLE scores (
    -- Links to replays hold it, so a removed one is never given out again.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- NULL for the unverified scores of protocol games.
    mode TEXT,
    variant TEXT NOT NULL,
    metric TEXT NOT NULL,
    nickname TEXT NOT NULL,
    best INTEGER NOT NULL,
    date INTEGER NOT NULL,
    fingerprint TEXT NOT NULL UNIQUE,
    rank INTEGER AS (iif(metric = 'time', best, -best))
  ) STRICT;
  CREATE INDEX scores_in_order ON scores (mode, variant, rank);

  CREATE TABLE replays (
    id INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
    file TEXT NOT NULL
  ) STRICT;
  `,
  // SQL cannot read a replay or a name's spelling: `sortEntries` does the rest.
  `
  ALTER TABLE scores ADD COLUMN ranking TEXT NOT NULL DEFAULT 'unsorted';
  ALTER TABLE scores ADD COLUMN leads INTEGER NOT NULL DEFAULT 0;

  DROP INDEX scores_in_order;
  CREATE INDEX scores_in_order ON scores (ranking, mode, variant, rank);
  CREATE INDEX scores_by_name ON scores (ranking, mode, variant, nickname, rank);
  CREATE INDEX leaders_in_order ON scores (ranking, mode, variant, rank)
    WHERE leads;
  CREATE INDEX leaders_by_name ON scores (ranking, mode, variant, nickname)
    WHERE leads;

  CREATE TRIGGER score_added AFTER INSERT ON scores
  BEGIN ${markBest('new')} END;
  CREATE TRIGGER score_removed AFTER DELETE ON scores WHEN old.leads
  BEGIN ${markBest('old')} END;
  CREATE TRIGGER score_left AFTER UPDATE OF ranking, nickname ON scores
  WHEN old.leads BEGIN ${markBest('old')} END;
  CREATE TRIGGER score_joined AFTER UPDATE OF ranking, nickname ON scores
  BEGIN ${markBest('new')} END;
  `,
  // Whatever would take a count of all entries, or of all names, is kept ready.
  `
  -- It holds whole rows of a table, which lie scattered among the entries.
  DROP INDEX leaders_in_order;
  CREATE INDEX leaders_in_order
    ON scores (ranking, mode, variant, rank, id, nickname, best, date) WHERE leads;
  DROP INDEX leaders_by_name;
  CREATE INDEX leaders_by_name ON scores (nickname, ranking, mode, variant)
    WHERE leads;

  -- The tables that have a score. The unverified one has an empty mode.
  CREATE TABLE boards (
    ranking TEXT, mode TEXT, variant TEXT,
    metric TEXT NOT NULL,
    names INTEGER NOT NULL,
    -- The latest entry to have been its name's best.
    newest INTEGER NOT NULL,
    PRIMARY KEY (ranking, mode, variant)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX boards_in_order ON boards (ranking, variant = '', newest);
  INSERT INTO boards
  SELECT ranking, ifnull(mode, ''), variant, metric, count(*), max(id)
  FROM scores WHERE leads GROUP BY 1, 2, 3;

  -- How many of a table's names have a best whose rank >> shift is the band.
  CREATE TABLE tallies (
    ranking TEXT, mode TEXT, variant TEXT, shift INTEGER, band INTEGER,
    names INTEGER NOT NULL,
    PRIMARY KEY (ranking, mode, variant, shift, band)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO tallies
  SELECT ranking, ifnull(mode, ''), variant, column1, rank >> column1, count(*)
  FROM scores, ${EVERY_SHIFT} WHERE leads GROUP BY 1, 2, 3, 4, 5;

  -- The form is what a search compares, and NULL until the server has made it.
  CREATE TABLE names (nickname TEXT PRIMARY KEY, form TEXT) STRICT, WITHOUT ROWID;
  CREATE INDEX names_by_form ON names (form);
  INSERT INTO names (nickname) SELECT DISTINCT nickname FROM scores WHERE leads;

  CREATE TABLE removals (entries INTEGER NOT NULL) STRICT;
  INSERT INTO removals SELECT ifnull(max(seq), 0) - (SELECT count(*) FROM scores)
  FROM sqlite_sequence WHERE name = 'scores';

  CREATE TRIGGER leader_came AFTER UPDATE OF leads, ranking, nickname ON scores
  WHEN new.leads BEGIN ${count('new')} END;
  CREATE TRIGGER leader_left AFTER UPDATE OF leads, ranking, nickname ON scores
  WHEN old.leads BEGIN ${count('old')} END;
  CREATE TRIGGER leader_removed AFTER DELETE ON scores
  WHEN old.leads BEGIN ${count('old')} END;
  CREATE TRIGGER removal_counted AFTER DELETE ON scores
  BEGIN UPDATE removals SET entries = entries + 1; END;
  `,
  PLAYERS_SCRIPT,
  RATINGS_SCRIPT,
];
