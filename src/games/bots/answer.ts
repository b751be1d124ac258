import {quote} from '../core/options.ts';
import {WAYS} from '../snake/geometry.ts';
import {BotError} from './bot.ts';
import type {Question} from './question.ts';

function isObject(value: unknown): value is {move?: unknown} {
  return typeof value === 'object' && value !== null;
}

function unwrapped(said: unknown): unknown {
  return isObject(said) && 'move' in said ? said.move : said;
}

function legalIn(question: Question): ReadonlyArray<string | number> {
  return question.game === 'snake'
    ? WAYS
    : question.moves.map(({move}) => move);
}

function describeLegal(question: Question): string {
  const legal = legalIn(question);
  if (question.game === 'tetris') {
    return `a number from 0 to ${legal.length - 1}`;
  }
  const names = legal.map(quote);
  return `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`;
}

/** The move in what a bot said. Throws a `BotError` if there is no legal one. */
export function moveIn(question: Question, said: unknown): string | number {
  // Beginners also answer with the bare move, or put a whole entry in `move`.
  const named = unwrapped(unwrapped(said));
  const isPlain = typeof named === 'string' || typeof named === 'number';
  const word = isPlain && String(named).trim().toLowerCase();
  const move = legalIn(question).find(each => String(each) === word);
  if (move !== undefined) return move;
  const legal = describeLegal(question);
  if (!isObject(named)) {
    throw new BotError(
      `chose the move ${quote(named)}, but it must be ${legal}`,
    );
  }
  const example = JSON.stringify({move: question.moves[0].move});
  throw new BotError(
    `answered ${quote({toString: () => JSON.stringify(said)})}, but an answer looks like ${example}, where the move is ${legal}`,
  );
}
