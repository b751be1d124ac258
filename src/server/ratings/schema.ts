import {PLACING_MATCHES} from '../../online/ladders.ts';
import {IS_LASTING} from '../scores/daily.ts';
import {EVERY_SHIFT} from '../scores/tallies.ts';

/** Counts a rating in, or out. A ladder's tallies are kept as a table's are. */
function count(row: 'old' | 'new'): string {
  const change = row === 'new' ? 1 : -1;
  return `
    INSERT INTO tallies SELECT ${row}.ranking, ${row}.mode, ${row}.variant,
      column1, ${row}.rank >> column1, ${change} FROM ${EVERY_SHIFT} WHERE true
    ON CONFLICT DO UPDATE SET names = names + ${change};`;
}

const LIST_NAME = `
    INSERT INTO names (nickname) VALUES (new.nickname) ON CONFLICT DO NOTHING;`;
const UNLIST_NAME = `
    DELETE FROM names WHERE nickname = old.nickname AND NOT EXISTS (
      SELECT 1 FROM scores WHERE leads AND nickname = old.nickname);`;

/** The fifth of the server's migrations. */
export const RATINGS_SCRIPT = `
  -- A replay has no names: it gets those of its seats when it is served.
  CREATE TABLE matches (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, replay TEXT NOT NULL
  ) STRICT;

  CREATE TABLE seats (
    match INTEGER REFERENCES matches, seat INTEGER, place INTEGER NOT NULL,
    nickname TEXT NOT NULL, ranking TEXT NOT NULL, mode TEXT NOT NULL,
    date INTEGER NOT NULL,
    -- NULL unless it was rated. This is its name's nth match on that ladder.
    nth INTEGER, before INTEGER, after INTEGER,
    PRIMARY KEY (match, seat)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX seats_by_name ON seats (nickname, match);
  CREATE INDEX seats_in_order ON seats (nickname, ranking, mode, nth, date, after);

  CREATE TABLE ratings (
    nickname TEXT, ranking TEXT, mode TEXT,
    mu REAL NOT NULL, sigma REAL NOT NULL,
    rating INTEGER NOT NULL, matches INTEGER NOT NULL,
    -- No table of scores has this variant, so their tallies stay apart.
    variant TEXT AS ('ladder'),
    -- Newcomers come after everybody else.
    rank INTEGER AS (iif(matches < ${PLACING_MATCHES}, 1 << 20, 0) - rating) STORED,
    PRIMARY KEY (nickname, ranking, mode)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX ratings_in_order
    ON ratings (ranking, mode, rank, nickname, rating, matches);
  CREATE INDEX leaders_by_age ON scores (nickname, ranking, mode) WHERE leads;

  -- Every day adds tables, which listings must not have to read past.
  DROP INDEX boards_in_order;
  CREATE INDEX lasting_boards ON boards (ranking, variant = '', newest)
    WHERE ${IS_LASTING};
  CREATE INDEX lasting_leaders ON scores (nickname, ranking, mode, variant)
    WHERE leads AND ${IS_LASTING};

  CREATE TRIGGER rating_added AFTER INSERT ON ratings
  BEGIN ${count('new')} ${LIST_NAME} END;
  CREATE TRIGGER rating_removed AFTER DELETE ON ratings
  BEGIN ${count('old')} ${UNLIST_NAME} END;
  CREATE TRIGGER rating_changed AFTER UPDATE OF rating, matches ON ratings
  BEGIN ${count('old')} ${count('new')} END;
  CREATE TRIGGER rating_renamed AFTER UPDATE OF nickname ON ratings
  BEGIN ${UNLIST_NAME} ${LIST_NAME} END;
  -- A search still finds a rated name that has lost its last score.
  CREATE TRIGGER rated_name_kept BEFORE DELETE ON names
  WHEN EXISTS (SELECT 1 FROM ratings WHERE nickname = old.nickname)
  BEGIN SELECT raise(IGNORE); END;
  `;
