/** @fileoverview A Battlesnake server, in API 1: docs.battlesnake.com/api. */

import {randomUUID} from 'node:crypto';

import * as v from 'valibot';

import {type Bot, BotError, LateError} from '../../games/bots/bot.ts';
import type {Question, SnakeQuestion} from '../../games/bots/question.ts';
import {type Answer, request} from '../../online/http.ts';
import {stateOf} from './battlesnake_state.ts';
import {quoted} from './error_output.ts';
import {BATTLESNAKE_DEADLINE, type BotOptions, START_TIME} from './options.ts';
import type {AddressSpec} from './spec.ts';

const OK = 200;
const INFO = v.object({apiversion: v.picklist(['1', 1])});
const REPLY = v.object({
  move: v.pipe(
    v.string(),
    v.toLowerCase(),
    v.picklist(['up', 'down', 'left', 'right']),
  ),
});
/** The system's names for a server that is not there. */
const ABSENT = /^(ECONNREFUSED|ENOTFOUND|E(HOST|NET)UNREACH)$/;
/** In a row. A snake that has hung would cost a deadline at every step. */
const MAX_LATE = 3;

interface Reply extends Answer {
  readonly isLate: boolean;
}

function describe({status, text, failure}: Answer): string {
  if (failure) return 'no HTTP reply';
  if (status !== OK) return `HTTP status ${status}`;
  return text ? quoted(text) : 'a reply that is empty or too long';
}

export class Battlesnake implements Bot {
  readonly name: string;
  private readonly deadline: number;
  private readonly told = new Set<'late' | 'bad'>();
  /** The game under way, from its first question on. */
  private game?: {id: string; state?: string; late: number};

  constructor(
    private readonly spec: AddressSpec,
    private readonly options: BotOptions,
  ) {
    this.name = spec.name;
    this.deadline = options.deadline ?? BATTLESNAKE_DEADLINE;
  }

  async start(): Promise<void> {
    const {url} = this.spec;
    const reply = await this.call('', this.options.startTime ?? START_TIME);
    if (reply.failure === 'unreachable') throw this.absence();
    if (reply.status !== OK || !v.is(INFO, reply.json)) {
      throw new BotError(
        `is not a Battlesnake: ${url} gave ${describe(reply)} in place of {"apiversion": "1"}; check the address`,
      );
    }
  }

  async ask(asked: Question): Promise<string> {
    const question = asked as SnakeQuestion;
    const {name, deadline} = this;
    const isFirst = !this.game;
    const game = (this.game ??= {id: randomUUID(), late: 0});
    const match = {id: game.id, name, timeout: deadline};
    game.state = JSON.stringify(stateOf(question, match));
    if (isFirst) await this.call('start', deadline, game.state);
    const reply = await this.call('move', deadline, game.state);
    if (ABSENT.test(reply.code ?? '')) throw this.absence();
    game.late = reply.isLate ? game.late + 1 : 0;
    if (game.late >= MAX_LATE) {
      const error = new LateError(
        `sent no move within ${deadline} ms, ${MAX_LATE} times in a row; start its server again, or give it a longer --deadline`,
      );
      error.turn = question.turn + 1 - MAX_LATE;
      throw error;
    }
    const {success, output} = v.safeParse(REPLY, reply.json);
    if (success && reply.status === OK) return output.move;
    this.tellOnce(reply);
    return question.you.heading;
  }

  async end(): Promise<void> {
    const state = this.game?.state;
    this.game = undefined;
    if (state) await this.call('end', this.deadline, state);
  }

  async close(): Promise<void> {}

  private async call(
    path: string,
    time: number,
    body?: string,
  ): Promise<Reply> {
    const {url} = this.spec;
    const signal = AbortSignal.timeout(time);
    const answer = await request(url, path + new URL(url).search, {
      signal,
      body,
    });
    return {...answer, isLate: answer.status === 0 && signal.aborted};
  }

  private absence(): BotError {
    return new BotError(
      `does not answer at ${this.spec.url}; start the Battlesnake, and check the address and its port`,
    );
  }

  private tellOnce(reply: Reply): void {
    const kind = reply.isLate ? 'late' : 'bad';
    if (this.told.has(kind)) return;
    this.told.add(kind);
    this.options.onNote?.(
      reply.isLate
        ? `took over ${this.deadline} ms to move, so its snake goes straight on at such steps; make it faster, or give it a longer --deadline`
        : `gave ${describe(reply)} in place of a move such as {"move": "up"}, so its snake goes straight on at such steps; see its server's own output`,
    );
  }
}
