import {exportData, importData} from '../controller/data/transfer.ts';
import {countsLine, DATA_TEXTS, faultLine} from '../controller/texts/data.ts';
import {writeData} from '../node/data_files.ts';
import {printable} from '../node/printable.ts';
import {readAnyFile} from '../node/replay_files.ts';
import {EXIT_FAILED} from './errors.ts';
import {readStore} from './stored_scores.ts';

/** Exits with 1 unless every game has gone across. */
export async function run(isExport: boolean, path: string): Promise<void> {
  const bytes = isExport ? undefined : await readAnyFile(path);
  const {file, counts} = await readStore(async store => {
    if (!bytes) return exportData(store);
    return {file: undefined, counts: await importData(store, bytes)};
  }).catch(error => Promise.reject(new Error(faultLine(DATA_TEXTS.en, error))));
  const saved = file && (await writeData(path, file));
  console.log(printable(countsLine(DATA_TEXTS.en, counts, saved)));
  if (counts.leftOut || counts.busy) process.exitCode = EXIT_FAILED;
}
