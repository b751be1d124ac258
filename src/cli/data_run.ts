/** @fileoverview What `brickgame data` does with the player's store. */

import {exportData, importData} from '../controller/data/transfer.ts';
import {
  dataTexts,
  exportLine,
  faultLine,
  importLine,
} from '../controller/texts/data.ts';
import {writeData} from '../node/data_files.ts';
import {printable} from '../node/printable.ts';
import {readAnyFile} from '../node/replay_files.ts';
import {EXIT_FAILED} from './errors.ts';
import {readStore} from './stored_scores.ts';

const words = dataTexts({language: 'en'});

function explain(error: Error): never {
  throw new Error(faultLine(words, error));
}

/** Exits with 1 if a damaged game had to be left out. */
export async function exportTo(path: string): Promise<void> {
  const {file, counts} = await readStore(exportData).catch(explain);
  const saved = await writeData(path, file);
  console.log(printable(exportLine(words, counts, saved)));
  if (counts.leftOut > 0) process.exitCode = EXIT_FAILED;
}

/** Exits with 1 if a game that is open could not be extended. */
export async function importFrom(path: string): Promise<void> {
  const bytes = await readAnyFile(path);
  const counts = await readStore(store => importData(store, bytes)).catch(
    explain,
  );
  console.log(importLine(words, counts));
  if (counts.busy > 0) process.exitCode = EXIT_FAILED;
}
