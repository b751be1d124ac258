import {existsSync, realpathSync, statSync} from 'node:fs';

/** Tells an open database, with its log, from any other at the same path. */
function identityOf(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  const [database, log] = [file, `${realpathSync(file)}-wal`].map(path =>
    statSync(path, {bigint: true, throwIfNoEntry: false}),
  );
  return database?.size ? `${database.ino} ${log?.ino}` : undefined;
}

/**
 * SQLite goes on writing to a file that was deleted under it, and reports
 * success. This gives a check that throws once that has happened to `file`.
 */
export function guardFile(file: string): () => void {
  const opened = identityOf(file);
  return () => {
    if (identityOf(file) === opened) return;
    throw new Error(
      `${file} or its -wal file was deleted, emptied or replaced; restart the server to take scores again`,
    );
  };
}
