/** @fileoverview Our own protocol: a line of JSON each way, for each decision. */

import {setTimeout as sleep} from 'node:timers/promises';

import {moveIn} from '../../games/bots/answer.ts';
import {BotError, LateError} from '../../games/bots/bot.ts';
import type {Question} from '../../games/bots/question.ts';
import {quoted} from './error_output.ts';
import type {Program} from './program.ts';
import {
  type Message,
  messageIn,
  type Protocol,
  silence,
  type Terms,
} from './program_bot.ts';

/** Milliseconds. Later on, a second answer may pass for the next question's. */
const SECOND_ANSWER_TIME = 20;

/** If a line looks meant as an answer, how to make it one. */
function mendOf(line: string, {moves}: Question): string | undefined {
  const isBare = moves.some(({move}) => `${move}` === line.replaceAll('"', ''));
  if (isBare || /^\{\s*['"]?move['"]?\s*:/.test(line)) {
    return 'use print(json.dumps({"move": move})) or console.log(JSON.stringify({move}))';
  }
  return /\{"move":.*\}$/.test(line)
    ? 'print nothing else on its line, and give input() no prompt'
    : undefined;
}

export class LineProtocol implements Protocol {
  private hasAnswered = false;

  constructor(
    private readonly program: Program,
    private readonly terms: Terms,
  ) {}

  async ask(question: Question): Promise<unknown> {
    if (this.hasAnswered) this.refuseAnswers();
    this.program.send(question);
    const answer = await this.receive(question);
    if (!this.hasAnswered) await sleep(SECOND_ANSWER_TIME);
    this.hasAnswered = true;
    this.refuseAnswers();
    return moveIn(question, answer);
  }

  private async receive(question: Question): Promise<Message> {
    const {program, terms} = this;
    let time = this.hasAnswered ? terms.deadline : terms.startTime;
    let end = performance.now() + time;
    let last = '';
    for (let line; (line = await program.next(end)); last = line) {
      const answer = messageIn(line, 'move');
      if (answer && last) terms.skip(last);
      if (answer) return answer;
      // It has evidently started, and so needs no more time for that.
      if (time > terms.deadline && mendOf(line, question)) {
        time = terms.deadline;
        end = performance.now() + time;
      }
    }
    const mend = mendOf(last, question);
    if (!mend && (!last || program.unread)) {
      throw silence(program, 'answer', time);
    }
    const example = JSON.stringify({move: question.moves[0].move});
    if (mend) {
      throw new BotError(
        `printed ${quoted(last)}, but an answer is JSON such as ${example}; ${mend}`,
      );
    }
    throw new LateError(
      `sent no answer within ${time} ms after ${quoted(last)}; print a line such as ${example}, flush it, and look for a loop that never ends`,
    );
  }

  /** Takes the lines that have come while no question was open. */
  private refuseAnswers(): void {
    for (let line; (line = this.program.take());) {
      if (messageIn(line, 'move')) {
        throw new BotError(
          'answered twice; read one question, print one answer, and then read the next',
        );
      }
      this.terms.skip(line);
    }
  }
}
