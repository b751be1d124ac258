/** @fileoverview A score server's HTTP side. */

import * as v from 'valibot';

import {MAX_REPLAY_BYTES} from '../../games/core/replay_text.ts';
import {
  MAX_SUBMISSION_BYTES,
  type Receipt,
  RECEIPT,
  API_ERROR,
  TABLE,
  TABLE_LENGTH,
} from '../api.ts';
import {type Answer, request} from '../http.ts';
import {GAMES_IN_PAGE, NAME, PLAYER} from '../players.ts';
import {formatBest} from '../text/format.ts';
import {cleanNickname} from '../text/nickname.ts';
import {
  type Delivery,
  type Placing,
  refusal,
  type ScoreServer,
  type Trouble,
} from './port.ts';

/** In milliseconds. A submission waits while the server plays it through. */
const TIME_LIMITS = {GET: 5000, POST: 30_000, replay: 10_000};
const OK = 200;
const FORBIDDEN = 403;
/** The statuses that blame the game itself, so that sending it again is vain. */
const FINAL_REFUSALS = [413, 422];
const BUSY = [429, 500, 503];
/** A proxy gives these when the server behind it is away. */
const AWAY = [502, 504];

const RENAMED = v.object({renamedTo: NAME});

function errorOf({json}: Answer): string | undefined {
  return v.is(API_ERROR, json) ? json.error : undefined;
}

function ask(address: string, path: string, body?: string): Promise<Answer> {
  const signal = AbortSignal.timeout(TIME_LIMITS[body ? 'POST' : 'GET']);
  return request(address, path, {body, signal});
}

/** What an answer means when it is not the one asked for. */
function troubleOf(answer: Answer): Trouble {
  const {status, failure} = answer;
  if (failure) return failure;
  if (errorOf(answer) === 'nameTaken') return 'taken';
  if (AWAY.includes(status)) return 'unreachable';
  return BUSY.includes(status) ? 'busy' : 'foreign';
}

/** A game that another name sent first has a place, but not this player's. */
function placingOf(receipt: Receipt, nickname: string): Placing | undefined {
  if (receipt.ranking === 'unranked') return undefined;
  if (receipt.nickname !== cleanNickname(nickname)) return undefined;
  const {ranking, place, metric, best, leader} = receipt;
  return {
    place,
    isProgram: ranking === 'programs',
    heldBy: leader.best === best ? undefined : formatBest(metric, leader.best),
  };
}

function deliveryOf(answer: Answer, nickname: string): Delivery {
  const {status, json} = answer;
  if (v.is(RECEIPT, json)) {
    const renamedTo = v.is(RENAMED, json) ? json.renamedTo : undefined;
    const placing = placingOf(json, renamedTo ?? nickname);
    return {state: 'sent', placing, renamedTo};
  }
  if (!FINAL_REFUSALS.includes(status) || !v.is(API_ERROR, json)) {
    return {state: 'waiting', trouble: troubleOf(answer)};
  }
  // This program has read the game, so a server that cannot is the older.
  return json.error === 'unreadable'
    ? {state: 'waiting', trouble: 'outdated'}
    : refusal(json.error, json.message);
}

export const scoreClient: ScoreServer = {
  async submit(address, nickname, replay, secret) {
    const body = JSON.stringify({nickname, secret, replay});
    // The server would hang up in mid-upload, which looks worth another try.
    if (new Blob([body]).size > MAX_SUBMISSION_BYTES)
      return refusal('tooLarge');
    return deliveryOf(await ask(address, 'api/scores', body), nickname);
  },

  async check(address) {
    const answer = await ask(address, 'api/scores/snake');
    return v.is(TABLE, answer.json) ? undefined : troubleOf(answer);
  },

  async table(address, {mode, variant}) {
    const query = new URLSearchParams({variant});
    const path = `api/scores/${encodeURIComponent(mode)}?${query}`;
    const {json} = await ask(address, path);
    if (!v.is(TABLE, json)) return undefined;
    return json.leaders
      .slice(0, TABLE_LENGTH)
      .map(entry => ({...entry, nickname: cleanNickname(entry.nickname)}));
  },

  async replay(address, id, asker) {
    const {status, text} = await request(address, `api/replays/${id}`, {
      body: JSON.stringify(asker),
      signal: AbortSignal.timeout(TIME_LIMITS.replay),
      maxLength: MAX_REPLAY_BYTES,
    });
    if (status === OK) return new TextEncoder().encode(text);
    return status === FORBIDDEN ? 'refused' : 'unreachable';
  },

  async findPlayer(address, query) {
    const answer = await request(address, 'api/players', {
      body: JSON.stringify(query),
      signal: AbortSignal.timeout(TIME_LIMITS.POST),
      maxLength: (GAMES_IN_PAGE + 1) * MAX_SUBMISSION_BYTES,
    });
    if (v.is(PLAYER, answer.json)) return answer.json;
    const error = errorOf(answer);
    // A server of release 1.1 has no such route.
    if (error === 'notFound') return 'outdated';
    return error === 'wrongCode' ? 'wrongCard' : troubleOf(answer);
  },
};
