/**
 * @fileoverview What a submission and each of the score page's requests cost a
 * real server with 100,000 entries by 10,000 names, against one with a tenth.
 *
 * Every name has a row in each of five tables. The scores of the four that count
 * points tie often, as Snake's do. Each figure is the median of 100 requests.
 */

import {join} from 'node:path';

import {formatReplay} from '../src/games/core/replay_writer.ts';
import {modeNamed} from '../src/games/modes.ts';
import {closing, openDatabase} from '../src/node/storage/database.ts';
import {PAGE_LENGTH} from '../src/online/api.ts';
import {MIGRATIONS} from '../src/server/scores/schema.ts';
import {addScore} from '../src/server/scores/tables.ts';
import {startServer} from '../src/server/server.ts';
import {each, interleave, median, ratio} from './support/comparison.ts';
import {startPlay} from './support/games.ts';
import type {Measurement} from './support/measurement.ts';
import {scratchFolder} from './support/scratch.ts';

const NAMES = {ours: 10_000, base: 1000};
const ENTRIES_PER_NAME = 10;
const TABLES = ['snake', 'tetris', 'tetris-sprint', 'tetris-ultra', 'racing'];
const ROUNDS = 100;
/** Scatters the scores. */
const PRIME = 7919;

interface Subject {
  readonly url: string;
  readonly names: number;
  sent: number;
}

function databaseOf(names: number): string {
  const file = join(scratchFolder(), 'server.db');
  closing(openDatabase(file, MIGRATIONS), db =>
    db.transaction(() => {
      for (let at = 0; at < names * ENTRIES_PER_NAME; at++) {
        const {id, metric} = modeNamed(
          TABLES[Math.floor(at / names) % TABLES.length],
        );
        const score = {
          ranking: 'people',
          mode: id,
          variant: '',
          metric,
          nickname: `Pupil ${at % names}`,
          best: 1 + ((at * PRIME) % (metric === 'time' ? 300_007 : 199)),
          fingerprint: `${at}`,
        } as const;
        addScore(db, {kind: 'add', score, date: at});
      }
    })(),
  );
  return file;
}

/** A new name's short game, which comes near the end of its table. */
function submission(seed: number): RequestInit {
  const play = startPlay('snake', seed);
  play.handOver(0);
  play.advance(15_000);
  play.takeBack(0);
  play.advance(600_000);
  const replay = formatReplay({...play.replay(), assisted: false});
  return {
    method: 'POST',
    headers: {'content-type': 'application/json'},
    body: JSON.stringify({nickname: `Late ${seed}`, replay}),
  };
}

const REQUESTS: Record<string, (subject: Subject) => [string, RequestInit?]> = {
  'A submission': subject => ['scores', submission(++subject.sent)],
  'All tables': () => ['scores'],
  'One table': () => ['scores/snake'],
  'An entry and its place': ({names}) => [`entries/${names}`],
  'The first 500 places': () => ['places/snake'],
  'The last 500 places': ({names}) => [
    `places/snake?from=${names - PAGE_LENGTH}`,
  ],
  "A name's places": () => ['names?name=Pupil 777'],
  'A search that finds many': () => ['names?search=pupil'],
  'A search that finds none': () => ['names?search=nobody'],
};

async function timed(url: string, init?: RequestInit): Promise<number> {
  const start = performance.now();
  const response = await fetch(url, init);
  const text = await response.text();
  if (!response.ok) throw new Error(`${url}: ${text}`);
  return performance.now() - start;
}

export async function measure(): Promise<Measurement[]> {
  const databases = each(NAMES, databaseOf);
  const [ours, base] = await Promise.all(
    [databases.ours, databases.base].map(database =>
      startServer({
        host: '127.0.0.1',
        port: 0,
        httpPort: 0,
        database,
        log() {},
      }),
    ),
  );
  const subjects = {
    ours: {url: ours.url, names: NAMES.ours, sent: 0},
    base: {url: base.url, names: NAMES.base, sent: 0},
  };
  const measurements: Measurement[] = [];
  for (const [what, requestOf] of Object.entries(REQUESTS)) {
    const times = await interleave(ROUNDS, subjects, subject => {
      const [path, init] = requestOf(subject);
      return timed(`${subject.url}/api/${path}`, init);
    });
    const name = `${what}, 100,000 entries to 10,000`;
    measurements.push(
      ratio({name, unit: 'ms', atMost: 2}, each(times, median)),
    );
  }
  await Promise.all([ours.close(), base.close()]);
  return measurements;
}
