/** The fourth of the server's migrations. */
export const PLAYERS_SCRIPT = `
  CREATE TABLE players (
    -- What all spellings of the name have in common: see heldForm.
    form TEXT PRIMARY KEY,
    nickname TEXT NOT NULL,
    -- The SHA-256 of the secret, in hex.
    hash TEXT NOT NULL UNIQUE,
    date INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  `;
