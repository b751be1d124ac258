/**
 * @fileoverview The strong player's opinion of a position: its best move, and
 * the value of any other. The same question always gets the same answer.
 */

import {entered, SINK} from '../pilot/moves.ts';
import type {Observation} from '../pilot/observation.ts';
import {type Route, routesFrom} from '../pilot/routes.ts';
import type {Position} from '../pieces.ts';
import {hasHold} from '../rules.ts';
import {type Landing, spinOf} from '../scoring.ts';
import {
  countFullRows,
  type Stack,
  withoutFullRows,
  withPiece,
} from '../stack.ts';
import {type Aim, aimOf, GOALS} from './aims.ts';
import {placeOf, positionOf} from './board.ts';
import {HOLD} from './model.ts';
import {type Effort, finish, type Path, Search, type Steps} from './search.ts';

/** What to do now: hold or not, and where to lock the piece then in play. */
export interface Choice {
  readonly hold: boolean;
  readonly place: Position;
}

/** A choice, with its route from where the piece then in play begins. */
export interface Option extends Choice, Route {
  readonly start: Position;
}

/** A move of a line, what it clears, and the stack that it leaves. */
export interface Step extends Choice, Landing {
  readonly stack: Stack;
}

/** A move, and the play that is expected to follow it. */
export interface Line {
  /** The move itself comes first. Garbage that would rise is not drawn in. */
  readonly steps: readonly Step[];
  /**
   * What the steps earn and their last stack promises, in the unit of the `Aim`.
   * Only differences between lines from one position mean anything.
   */
  readonly value: number;
  /** Whether it tops out, which takes about `LOSS` off its value. */
  readonly lost: boolean;
}

export interface Question extends Effort {
  /** Without it, the aim of the mode. */
  readonly aim?: Aim;
}

/** Full strength. A larger budget adds little. */
export const STRONG: Question = {budget: 50_000, hunts: true};

/** An observation with a piece in play. */
export type Turn = Observation & {readonly position: Position};

export function isTurn(seen: Observation): seen is Turn {
  return seen.position !== undefined;
}

/** Every move that the piece in play, or the held one, can be steered to. */
export function choicesIn(
  {rules, stack, position, swapped, held, queue}: Turn,
  {holds = true, tucks = true}: Partial<Effort> = {},
): Option[] {
  const starts = [position];
  if (holds && hasHold(rules) && !swapped) {
    const other = entered(rules, stack, held ?? queue[0]);
    if (other) starts.push(other);
  }
  const choices: Option[] = [];
  for (const start of starts) {
    for (const {moves, place} of routesFrom(rules, stack, start)) {
      if (!tucks && moves.includes(SINK)) break;
      choices.push({hold: start !== position, start, moves, place});
    }
  }
  return choices;
}

/** The best line that begins with one of the `choices`, which are not none. */
export function* lineAmong(
  seen: Turn,
  choices: readonly Choice[],
  question: Question,
): Steps<Line> {
  const {rules, stack, position, queue} = seen;
  const goal = GOALS[question.aim ?? aimOf(rules)];
  const coming = [position.piece.kind, ...queue];
  const search = new Search({...seen, coming}, goal, question);
  const first = choices.map(
    ({hold, place}) => placeOf(stack, place) | (hold ? HOLD : 0),
  );
  const [path] = yield* search.run(first, 1);
  return lineOf(stack, choices[first.indexOf(path.moves[0])], path);
}

export function bestLine(seen: Turn, question: Question): Line {
  return finish(lineAmong(seen, choicesIn(seen, question), question));
}

/** The best line that begins with `choice`, which gets the whole budget. */
export function lineAfter(
  seen: Turn,
  choice: Choice,
  question: Question,
): Line {
  return finish(lineAmong(seen, [choice], question));
}

function lineOf(start: Stack, first: Choice, {moves, value, lost}: Path): Line {
  let stack = start;
  const steps = moves.map((move, i): Step => {
    const place = i === 0 ? first.place : positionOf(move);
    const spin = spinOf(stack, place);
    const filled = withPiece(stack, place.piece);
    const rows = countFullRows(filled);
    stack = withoutFullRows(filled);
    const perfect = stack.length === 0;
    return {hold: move >= HOLD, place, rows, spin, perfect, stack};
  });
  return {steps, value, lost};
}
