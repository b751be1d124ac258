import type {IncomingMessage} from 'node:http';

import * as v from 'valibot';

import type {
  Delivery,
  ScoreServer,
  Trouble,
} from '../controller/ports/network.ts';
import type {LeaderboardKey} from '../games/core/record.ts';
import {cleanNickname} from '../text/nickname.ts';
import {
  MAX_SUBMISSION_BYTES,
  type Receipt,
  RECEIPT,
  REFUSAL,
  type Table,
  TABLE,
  TABLE_LENGTH,
} from './api.ts';
import {refusal} from './refusal.ts';

/** In milliseconds. A submission waits while the server plays it through. */
const TIME_LIMITS = {GET: 5000, POST: 30_000};
const MAX_ANSWER_LENGTH = 64 * 1024;
/** The statuses that blame the game itself, so that sending it again is vain. */
const FINAL_REFUSALS = [413, 422];
const BUSY = [429, 500, 503];
/** A proxy gives these when the server behind it is away. */
const AWAY = [502, 504];
/** Every release's server has this table. */
const FIRST_TABLE = 'api/scores/snake';

interface Answer {
  readonly status: number;
  /** `undefined` unless it is JSON of a sensible length. */
  readonly body?: unknown;
}

async function readAnswer(response: IncomingMessage): Promise<Answer> {
  const status = response.statusCode ?? 0;
  let text = '';
  for await (const chunk of response.setEncoding('utf8')) {
    text += chunk;
    if (text.length > MAX_ANSWER_LENGTH) return {status};
  }
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return json.success ? {status, body: json.output} : {status};
}

/** Unlike `fetch`, this never keeps a program that has quit waiting. */
async function send(url: URL, body?: string): Promise<IncomingMessage> {
  const {request} = await (url.protocol === 'https:'
    ? import('node:https')
    : import('node:http'));
  const method = body ? 'POST' : 'GET';
  return new Promise((resolve, reject) => {
    request(url, {
      method,
      headers: body ? {'content-type': 'application/json'} : {},
      agent: false,
      signal: AbortSignal.timeout(TIME_LIMITS[method]),
    })
      .on('socket', socket => socket.unref())
      .on('response', resolve)
      .on('error', reject)
      .end(body);
  });
}

async function ask(
  address: string,
  path: string,
  body?: string,
): Promise<Answer | 'unreachable' | 'foreign'> {
  try {
    const base = new URL(address);
    // A server behind a proxy may live in a folder.
    if (!base.pathname.endsWith('/')) base.pathname += '/';
    return await readAnswer(await send(new URL(path, base), body));
  } catch (error) {
    // Node's codes for an answer that is not HTTP, and for one that is not TLS.
    const {code = ''} = error as NodeJS.ErrnoException;
    return /^(HPE_|EPROTO)/.test(code) ? 'foreign' : 'unreachable';
  }
}

/** What a status means when its body is not the one asked for. */
function troubleOf({status}: Answer): Trouble {
  if (AWAY.includes(status)) return 'unreachable';
  return BUSY.includes(status) ? 'busy' : 'foreign';
}

async function readTable(
  address: string,
  {mode, variant}: LeaderboardKey,
): Promise<Table['scores'] | undefined> {
  const query = new URLSearchParams({variant});
  const answer = await ask(
    address,
    `api/scores/${encodeURIComponent(mode)}?${query}`,
  );
  if (typeof answer === 'string' || !v.is(TABLE, answer.body)) return undefined;
  return answer.body.scores.slice(0, TABLE_LENGTH);
}

/** The first release's server tells no place, but its table shows the top ten. */
async function placeOf(
  address: string,
  receipt: Receipt,
): Promise<number | undefined> {
  if (receipt.place) return receipt.place;
  const scores = (await readTable(address, receipt)) ?? [];
  return scores.findIndex(({id}) => id === receipt.id) + 1 || undefined;
}

function deliveryOf(answer: Answer): Delivery {
  const {status, body} = answer;
  if (!FINAL_REFUSALS.includes(status) || !v.is(REFUSAL, body)) {
    return {state: 'waiting', trouble: troubleOf(answer)};
  }
  // This program has read the game, so a server that cannot is the older.
  return body.error === 'unreadable'
    ? {state: 'waiting', trouble: 'outdated'}
    : refusal(body.error, body.message);
}

export const scoreClient: ScoreServer = {
  async submit(address, nickname, replay) {
    const body = JSON.stringify({nickname, replay});
    // The server would hang up in mid-upload, which looks worth another try.
    if (Buffer.byteLength(body) > MAX_SUBMISSION_BYTES)
      return refusal('tooLarge');
    const answer = await ask(address, 'api/scores', body);
    if (typeof answer === 'string') return {state: 'waiting', trouble: answer};
    if (!v.is(RECEIPT, answer.body)) return deliveryOf(answer);
    return {state: 'sent', place: await placeOf(address, answer.body)};
  },

  async check(address) {
    const answer = await ask(address, FIRST_TABLE);
    if (typeof answer === 'string') return answer;
    return v.is(TABLE, answer.body) ? undefined : troubleOf(answer);
  },

  async table(address, board) {
    return (await readTable(address, board))?.map(({nickname, best, date}) => ({
      nickname: cleanNickname(nickname),
      best,
      date,
    }));
  },
};
