import {
  copyFileSync,
  existsSync,
  renameSync,
  rmSync,
  truncateSync,
} from 'node:fs';
import {join} from 'node:path';

import Sqlite from 'better-sqlite3';

import {ScoreWriter} from '../../src/server/scores/score_writer.ts';
import {Scoreboard} from '../../src/server/scores/scoreboard.ts';
import {afterTest, scratchFolder} from '../support/clean_up.ts';
import {begin, end, replayFile} from './samples.ts';
import {serve} from './serve.ts';
import {OK} from './support.ts';

function replace(file: string) {
  copyFileSync(file, `${file}.copy`);
  renameSync(`${file}.copy`, file);
}

test.each([
  ['is deleted', (file: string) => rmSync(file)],
  ['is emptied', (file: string) => truncateSync(file)],
  ['is replaced', replace],
  ['loses its log', (file: string) => rmSync(`${file}-wal`)],
])('nothing is acknowledged once the database %s', async (_, harm) => {
  const server = await serve();
  expect((await server.submit(replayFile())).status).toBe(201);
  harm(server.database);
  for (const file of [replayFile(), replayFile('tetris')]) {
    expect((await server.submit(file)).status).toBe(500);
  }
  expect(await (await server.dial()).say(begin(), end(1))).toEqual([
    OK,
    '500 The score could not be saved',
  ]);
  expect(server.lines.at(-1)).toMatch(
    /^error .*server\.db.*restart the server/,
  );
});

test('a database deleted before its first score is not made again unseen', async () => {
  const server = await serve();
  rmSync(server.database);
  expect((await server.submit(replayFile())).status).toBe(500);
  expect(existsSync(server.database)).toBe(false);
});

test('scores wait for a lock together, not each after the other', async () => {
  const scoreboard = new Scoreboard(join(scratchFolder(), 'server.db'));
  const writer = new ScoreWriter(scoreboard, 500, () => {});
  const other = new Sqlite(scoreboard.file).exec('BEGIN IMMEDIATE');
  afterTest(async () => {
    other.close();
    await writer.close();
    scoreboard.close();
  });
  const add = (best: number) =>
    writer.add({nickname: 'Ada', best, fingerprint: `${best}`});
  // In turn, these would outlast the test by minutes.
  const failures = await Promise.all(
    Array.from({length: 1000}, (_, best) => add(best).catch(String)),
  );
  expect([...new Set(failures)]).toEqual([expect.stringContaining('locked')]);
  other.exec('ROLLBACK');
  expect(await add(1)).toMatchObject({isNew: true});
});
