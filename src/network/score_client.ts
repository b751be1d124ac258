import type {IncomingMessage} from 'node:http';

import * as v from 'valibot';

import type {ScoreServer} from '../controller/ports/network.ts';
import {
  MAX_SUBMISSION_BYTES,
  RECEIPT,
  REFUSAL,
  TABLE,
  TABLE_LENGTH,
} from './api.ts';
import {cleanNickname} from '../text/nickname.ts';

/** In milliseconds. A submission waits while the server plays it through. */
const TIME_LIMITS = {GET: 5000, POST: 30_000};
const MAX_ANSWER_LENGTH = 64 * 1024;
/** The statuses that blame the game itself, so that sending it again is vain. */
const FINAL_REFUSALS = [413, 422];

interface Answer {
  readonly status: number;
  readonly body: unknown;
}

async function readAnswer(response: IncomingMessage): Promise<Answer> {
  let text = '';
  for await (const chunk of response.setEncoding('utf8')) {
    text += chunk;
    if (text.length > MAX_ANSWER_LENGTH) throw new RangeError('too long');
  }
  return {status: response.statusCode ?? 0, body: JSON.parse(text)};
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

/** `undefined` stands for a bad address, no answer, or one that is not JSON. */
async function ask(
  address: string,
  path: string,
  body?: string,
): Promise<Answer | undefined> {
  try {
    const base = new URL(address);
    // A server behind a proxy may live in a folder.
    if (!base.pathname.endsWith('/')) base.pathname += '/';
    return await readAnswer(await send(new URL(path, base), body));
  } catch {
    return undefined;
  }
}

export const scoreClient: ScoreServer = {
  async submit(address, nickname, replay) {
    const body = JSON.stringify({nickname, replay});
    // The server would hang up in mid-upload, which looks worth another try.
    if (Buffer.byteLength(body) > MAX_SUBMISSION_BYTES) return 'refused';
    const answer = await ask(address, 'api/scores', body);
    if (!answer) return 'unreachable';
    if (v.is(RECEIPT, answer.body)) return 'accepted';
    const isFinal =
      FINAL_REFUSALS.includes(answer.status) && v.is(REFUSAL, answer.body);
    return isFinal ? 'refused' : 'unreachable';
  },

  async table(address, {mode, variant}) {
    const path = `api/scores/${mode}?${new URLSearchParams({variant})}`;
    const table = (await ask(address, path))?.body;
    if (!v.is(TABLE, table)) return undefined;
    return table.scores
      .slice(0, TABLE_LENGTH)
      .map(({nickname, best, date}) => ({
        nickname: cleanNickname(nickname),
        best,
        date,
      }));
  },
};
