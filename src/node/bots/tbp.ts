/** @fileoverview The Tetris Bot Protocol: github.com/tetris-bot-protocol/tbp-spec. */

import {setTimeout as sleep} from 'node:timers/promises';

import * as v from 'valibot';

import {BotError, LateError} from '../../games/bots/bot.ts';
import type {Question, TetrisQuestion} from '../../games/bots/question.ts';
import {placeAt} from '../../games/bots/srs.ts';
import {shown} from './error_output.ts';
import type {Program} from './program.ts';
import {
  type Message,
  messageIn,
  type Protocol,
  silence,
  type Terms,
} from './program_bot.ts';
import {
  newPieces,
  type Position,
  positionAfter,
  startMessage,
} from './tbp_position.ts';

/** Milliseconds before a bot that had no move yet is asked again. */
const RETRY_TIME = 5;

const MOVE = v.object({
  location: v.object({
    type: v.string(),
    orientation: v.string(),
    x: v.number(),
    y: v.number(),
  }),
  spin: v.fallback(v.string(), 'none'),
});

export class TbpProtocol implements Protocol {
  private isStarted = false;
  /** Absent where the bot must be told the whole position. */
  private expected?: Position;

  constructor(
    private readonly program: Program,
    private readonly terms: Terms,
  ) {}

  async greet(): Promise<void> {
    const {startTime} = this.terms;
    await this.receive('info', startTime);
    this.program.send({type: 'rules', randomizer: 'seven_bag'});
    await this.receive('ready', startTime);
  }

  async ask(asked: Question): Promise<number> {
    const question = asked as TetrisQuestion;
    this.tell(question);
    if (this.terms.think > 0) await sleep(this.terms.think);
    const moves = await this.suggestions();
    for (const [rank, said] of moves.entries()) {
      const {success, output} = v.safeParse(MOVE, said);
      const place = success && placeAt(question, output.location, output.spin);
      if (!place) continue;
      this.program.send({type: 'play', move: {...output, spin: place.spin}});
      // Some bots go on from their first move, whichever was played.
      this.expected = rank === 0 ? positionAfter(question, place) : undefined;
      return place.move;
    }
    throw new BotError(
      `suggested no legal move, with ${question.piece} falling; the first was ${shown(JSON.stringify(moves[0]), 120)}; x and y name the piece's centre, from the bottom left`,
    );
  }

  endGame(): void {
    if (this.isStarted) this.program.send({type: 'stop'});
    this.isStarted = false;
    this.expected = undefined;
  }

  quit(): void {
    this.program.send({type: 'quit'});
  }

  /** No message tells of garbage, or of a move that missed, but a new start. */
  private tell(question: TetrisQuestion): void {
    const pieces = this.expected && newPieces(this.expected, question);
    for (const piece of pieces ?? []) {
      this.program.send({type: 'new_piece', piece});
    }
    if (pieces) return;
    this.endGame();
    this.program.send(startMessage(question));
    this.isStarted = true;
  }

  private async suggestions(): Promise<unknown[]> {
    const time = this.terms.deadline;
    const end = performance.now() + time;
    // A suggestion that nobody asked for is about an earlier piece.
    while (this.program.take());
    do {
      this.program.send({type: 'suggest'});
      const {moves} = await this.receive('suggestion', time, end);
      if (Array.isArray(moves) && moves.length > 0) return moves;
      await sleep(RETRY_TIME);
    } while (performance.now() + RETRY_TIME < end);
    throw new LateError(
      `suggested no move within ${time} ms, and so has given up; a slow bot needs a longer --deadline`,
    );
  }

  /** Skips the types that it is not waiting for, as the protocol asks. */
  private async receive(
    type: string,
    time: number,
    end = performance.now() + time,
  ): Promise<Message> {
    for (let line; (line = await this.program.next(end));) {
      const message = messageIn(line, 'type');
      if (!message) this.terms.skip(line);
      else if (message.type === type) return message;
      else if (message.type === 'error') {
        throw new BotError(`refused to play, and sent ${shown(line)}`);
      }
    }
    throw silence(this.program, `"${type}" message`, time);
  }
}
