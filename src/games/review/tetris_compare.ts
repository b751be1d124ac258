/** @fileoverview How much a Tetris move loses against the best one in reach. */

import {effectOf} from '../tetris/pilot/moves.ts';
import {type Aim, aimOf, GOALS} from '../tetris/strong/aims.ts';
import {
  type Choice,
  type Line,
  lineAfter,
  lineAmong,
  type Question,
  type Turn,
} from '../tetris/strong/judge.ts';
import {finish} from '../tetris/strong/search.ts';
import {choicesInReach} from './tetris_reach.ts';
import {coveredBy, heightsOf, isTuck} from './tetris_shape.ts';

/** The stacks that one search may judge. A comparison has two such. */
export const BUDGETS = {quick: 1500, deep: 24_000};
/** The share of that for each lesser search. */
const LESSER = 1 / 6;

/**
 * The loss that is a mistake, in the unit of each aim: for a move that also
 * `harms` the stack, and for a `sound` one, which only earns less.
 */
const MISTAKE: Readonly<Record<Aim, {harms: number; sound: number}>> = {
  attack: {harms: 1.1, sound: 5},
  points: {harms: 1.3, sound: 7},
  classic: {harms: 2, sound: 5},
  sprint: {harms: 2, sound: 2},
  dig: {harms: 2, sound: 2},
};
/** Above these rows every move matters more, so a mistake must lose more. */
const LOW_STACK = 10;
const ROWS_TO_DOUBLE = 6;

/** The least severity of each grade. */
export const SEVERITY = {good: 0.1, inaccuracy: 0.5, mistake: 1, blunder: 3};

export interface Comparison {
  readonly played: Line;
  readonly better: Line;
  /** What the move loses, where 1 is just enough for a mistake. */
  readonly severity: number;
}

/** The move has a search to itself, so it is seen at least as well as the best. */
export function compare(
  seen: Turn,
  choice: Choice,
  budget: number,
): Comparison {
  const {rules, stack} = seen;
  const played = lineAfter(seen, choice, {budget});
  const rivals = rivalsOf(seen, played);
  const best = bestOf(seen, rivals, {budget});
  if (!best || best.value <= played.value) {
    return {played, better: played, severity: 0};
  }
  const {harms, sound} = MISTAKE[aimOf(rules)];
  const top = Math.max(...heightsOf(stack));
  const scale = 1 + Math.max(top - LOW_STACK, 0) / ROWS_TO_DOUBLE;
  const loss = (best.value - played.value) / scale;
  let severity = loss / sound;
  const lesser = {budget: budget * LESSER};
  if (harms < sound && loss / harms >= SEVERITY.good) {
    const harm = harmOf(seen, choice, rivals, lesser) / scale;
    severity = Math.max(severity, Math.min(loss / harms, harm));
  }
  if (severity < SEVERITY.inaccuracy || budget < BUDGETS.deep) {
    return {played, better: best, severity};
  }
  // A plain move that is nearly as good teaches more than a clever one.
  const plain = rivals.filter(rival => isPlain(seen, rival, choice));
  const other = isPlain(seen, best.steps[0], choice)
    ? best
    : bestOf(seen, plain, lesser);
  const leeway = Math.min(harms * SEVERITY.inaccuracy, loss / 4);
  const isNear = other && (best.value - other.value) / scale < leeway;
  return {played, better: isNear ? other : best, severity};
}

/** Unless it is for a T-spin or to survive, more holes are never the advice. */
function rivalsOf(seen: Turn, {steps: [played], lost}: Line): Choice[] {
  const {rules, stack} = seen;
  const covers = ({place}: Choice): number =>
    coveredBy(stack, place.piece).length;
  const most = lost || GOALS[aimOf(rules)].spins ? Infinity : covers(played);
  const effect = effectOf(stack, played.place);
  return choicesInReach(seen)
    .filter(
      ({hold, place}) =>
        hold !== played.hold || effectOf(stack, place) !== effect,
    )
    .filter(rival => most === Infinity || covers(rival) <= most);
}

/** Absent if there is no choice, or if each of them tops out. */
function bestOf(
  seen: Turn,
  choices: readonly Choice[],
  question: Question,
): Line | undefined {
  if (choices.length === 0) return undefined;
  const line = finish(lineAmong(seen, choices, question));
  return line.lost ? undefined : line;
}

/** The move's severity to a player who only wants a low stack with no holes. */
function harmOf(
  seen: Turn,
  choice: Choice,
  rivals: readonly Choice[],
  {budget}: Question,
): number {
  const question = {budget, aim: 'sprint'} as const;
  const {value} = lineAfter(seen, choice, question);
  const best = bestOf(seen, rivals, question)?.value ?? value;
  return (best - value) / MISTAKE.sprint.harms;
}

/** Whether it is a drop of the piece that was played, and makes no hole. */
function isPlain(
  {stack}: Turn,
  {hold, place}: Choice,
  played: Choice,
): boolean {
  return (
    hold === played.hold &&
    !isTuck(stack, place.piece) &&
    coveredBy(stack, place.piece).length === 0
  );
}
