import {join} from 'node:path';

/** The paths in a data folder. */
export interface Layout {
  readonly folder: string;
  readonly database: string;
  readonly wal: string;
  /** Newest first. */
  readonly backups: readonly [string, string];
  readonly locks: string;
}

export function layoutOf(folder: string): Layout {
  const database = join(folder, 'brickgame.db');
  return {
    folder,
    database,
    wal: `${database}-wal`,
    backups: [
      join(folder, 'backups', 'latest.db'),
      join(folder, 'backups', 'previous.db'),
    ],
    locks: join(folder, 'locks'),
  };
}
