/**
 * @fileoverview What a submission, a match and each of the score page's requests
 * cost a real server with 100,000 entries, 10,000 players and 100,000 matches,
 * against one with a tenth of each.
 *
 * Every player holds a name, and has a row in each of five tables and on one
 * ladder. The scores of the four tables that count points tie often, as Snake's
 * do. One regular plays a hundredth of all matches, and both daily games on
 * every day of ten years, or of one.
 * Each figure is the median of 100 requests.
 */

import {join} from 'node:path';

import {addDays, dayAt} from '../src/games/core/day.ts';
import {formatReplay} from '../src/games/core/replay_writer.ts';
import {DAILIES} from '../src/games/daily/modes.ts';
import {modeNamed} from '../src/games/modes.ts';
import {
  closing,
  type Database,
  openDatabase,
} from '../src/node/storage/database.ts';
import {PAGE_LENGTH} from '../src/online/api.ts';
import {LADDER_PAGE_LENGTH} from '../src/online/ladders.ts';
import {SECRET_LENGTH} from '../src/online/players.ts';
import type {PlayedMatch} from '../src/online/ratings.ts';
import {LIMITS} from '../src/server/limits.ts';
import {hashOf} from '../src/server/players/players.ts';
import {claimName} from '../src/server/players/tables.ts';
import {addMatch} from '../src/server/ratings/matches.ts';
import {rateSeats} from '../src/server/ratings/method.ts';
import {MIGRATIONS} from '../src/server/scores/schema.ts';
import {
  openScoreboard,
  type Scoreboard,
} from '../src/server/scores/scoreboard.ts';
import {addScore} from '../src/server/scores/tables.ts';
import {startServer} from '../src/server/server.ts';
import {
  each,
  interleave,
  median,
  type Pair,
  ratio,
} from './support/comparison.ts';
import {startPlay} from './support/games.ts';
import type {Measurement} from './support/measurement.ts';
import {scratchFolder} from './support/scratch.ts';

const NAMES = {ours: 10_000, base: 1000};
/** Of entries, and of matches. */
const PER_NAME = 10;
const DAYS_PER_NAME = 0.365;
const LADDER = 'tetris-versus';
const REGULAR = 'Pupil 0';
const TABLES = ['snake', 'tetris', 'tetris-sprint', 'tetris-ultra', 'racing'];
const ROUNDS = 100;
/** Scatters the scores. */
const PRIME = 7919;

interface Subject {
  readonly names: number;
  readonly file: string;
  /** The name before the ladder's last full page. */
  readonly late: string;
  sent: number;
}

function secretOf(pupil: number): string {
  return pupil.toString(8).padStart(SECRET_LENGTH, '0');
}

function matchReplay(): string {
  const play = startPlay(LADDER, 1);
  play.handOver(0);
  play.handOver(1);
  play.advance(60_000);
  return formatReplay(play.replay());
}

const MATCH_REPLAY = matchReplay();

/** The pupil with the lower number wins four times in five. */
function matchOf(at: number, names: number): PlayedMatch {
  const first = at % 100 === 50 ? 0 : at % names;
  const second = (first + 1 + ((at * PRIME) % (names - 1))) % names;
  const isUpset = (at % 11) % 5 === 4;
  const order = [first, second].sort((a, b) => (isUpset ? b - a : a - b));
  const seats = order.map((pupil, seat) => ({
    name: `Pupil ${pupil}`,
    secretHash: hashOf(secretOf(pupil)),
    ranking: 'people' as const,
    place: seat + 1,
  }));
  return {key: `${at}`, mode: LADDER, date: at, seats, replay: MATCH_REPLAY};
}

function addEntry(
  db: Database,
  at: number,
  nickname: string,
  id: string,
  variant = '',
): void {
  const {metric} = modeNamed(id);
  const score = {
    ranking: 'people',
    mode: id,
    variant,
    metric,
    nickname,
    best: 1 + ((at * PRIME) % (metric === 'time' ? 300_007 : 199)),
    fingerprint: `${id} ${at}`,
  } as const;
  addScore(db, {kind: 'add', score, date: at});
}

function fill(db: Database, names: number): void {
  for (let at = 0; at < names * PER_NAME; at++) {
    const nickname = `Pupil ${at % names}`;
    if (at < names) {
      const hash = hashOf(secretOf(at));
      claimName(db, {kind: 'claim', nickname, hash, date: at});
    }
    addEntry(db, at, nickname, TABLES[Math.floor(at / names) % TABLES.length]);
    addMatch(db, matchOf(at, names), rateSeats);
  }
  for (let ago = Math.round(names * DAYS_PER_NAME); ago >= 0; ago--) {
    const day = addDays(dayAt(Date.now()), -ago);
    for (const {id} of DAILIES) addEntry(db, ago, REGULAR, id, `day=${day}`);
  }
}

const LATE = `
  SELECT nickname FROM ratings
  ORDER BY rank DESC, nickname DESC LIMIT 1 OFFSET ${LADDER_PAGE_LENGTH}`;

function subjectOf(names: number): Subject {
  const file = join(scratchFolder(), 'server.db');
  const late = closing(openDatabase(file, MIGRATIONS), db => {
    db.transaction(fill)(db, names);
    return db.prepare<[], string>(LATE).pluck().get()!;
  });
  return {names, file, late, sent: 0};
}

/** A short game, which comes near the end of its table. */
function submission(
  seed: number,
  nickname: string,
  secret: string,
): RequestInit {
  const play = startPlay('snake', seed);
  play.handOver(0);
  play.advance(15_000);
  play.takeBack(0);
  play.advance(600_000);
  const replay = formatReplay({...play.replay(), assisted: false});
  return {
    method: 'POST',
    headers: {'content-type': 'application/json'},
    body: JSON.stringify({nickname, secret, replay}),
  };
}

const REQUESTS: Record<string, (subject: Subject) => [string, RequestInit?]> = {
  "A player's submission": subject => {
    const at = ++subject.sent;
    return ['scores', submission(at, `Pupil ${at}`, secretOf(at))];
  },
  'A submission that claims a name': subject => {
    const at = ++subject.sent;
    const secret = secretOf(subject.names + at);
    return ['scores', submission(at, `Late ${at}`, secret)];
  },
  'All tables': () => ['scores'],
  'One table': () => ['scores/snake'],
  'An entry and its place': ({names}) => [`entries/${names}`],
  'The first 500 places': () => ['places/snake'],
  'The last 500 places': ({names}) => [
    `places/snake?from=${names - PAGE_LENGTH}`,
  ],
  "A name's places": () => ['names?name=Pupil 777'],
  "The regular's places": () => [`names?name=${REGULAR}`],
  'A search that finds many': () => ['names?search=pupil'],
  'A search that finds none': () => ['names?search=nobody'],
  "A ladder's first page": () => [`ladders/${LADDER}`],
  "A ladder's last page": ({late}) => [`ladders/${LADDER}?after=${late}`],
  "A player's page": () => ['profiles?name=Pupil 777'],
  "The regular's page": () => [`profiles?name=${REGULAR}`],
  "A match's replay": ({names}) => [`matches/${names}/replay`],
};

type Call = (scoreboard: Scoreboard, subject: Subject) => Promise<unknown>;

/** What the rooms and the page's feed ask of the scoreboard, with no request. */
const CALLS: Record<string, Call> = {
  'Storing a match': (scoreboard, subject) =>
    scoreboard.addMatch(
      matchOf(subject.names * PER_NAME + ++subject.sent, subject.names),
    ),
  "The feed's ladders": scoreboard => scoreboard.read('ladders'),
  "The feed's sizes": scoreboard => scoreboard.read('sizes'),
};

async function timed(url: string, init?: RequestInit): Promise<number> {
  const start = performance.now();
  const response = await fetch(url, init);
  const text = await response.text();
  if (!response.ok) throw new Error(`${url}: ${text}`);
  return performance.now() - start;
}

function rowOf(what: string, times: Pair<number[]>): Measurement {
  const name = `${what}, to a tenth of the data`;
  return ratio({name, unit: 'ms', atMost: 2}, each(times, median));
}

async function withEach<Part>(
  subjects: Pair<Subject>,
  start: (file: string) => Promise<Part>,
): Promise<Pair<readonly [Part, Subject]>> {
  const {ours, base} = subjects;
  return {
    ours: [await start(ours.file), ours],
    base: [await start(base.file), base],
  };
}

export async function measure(): Promise<Measurement[]> {
  const subjects = each(NAMES, subjectOf);
  const measurements: Measurement[] = [];

  const servers = await withEach(subjects, database =>
    startServer({host: '127.0.0.1', port: 0, httpPort: 0, database, log() {}}),
  );
  for (const [what, requestOf] of Object.entries(REQUESTS)) {
    const times = await interleave(ROUNDS, servers, ([{url}, subject]) => {
      const [path, init] = requestOf(subject);
      return timed(`${url}/api/${path}`, init);
    });
    measurements.push(rowOf(what, times));
  }
  for (const [server] of Object.values(servers)) await server.close();

  const boards = await withEach(subjects, file =>
    openScoreboard(file, () => {}, LIMITS.lockTime),
  );
  for (const [what, call] of Object.entries(CALLS)) {
    const times = await interleave(ROUNDS, boards, async ([board, subject]) => {
      const start = performance.now();
      await call(board, subject);
      return performance.now() - start;
    });
    measurements.push(rowOf(what, times));
  }
  for (const [board] of Object.values(boards)) await board.close();
  return measurements;
}
