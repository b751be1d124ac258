import type {Migrations} from '../../storage/database.ts';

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
];
