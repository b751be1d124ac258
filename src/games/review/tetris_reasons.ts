/**
 * @fileoverview Why one move is worse than another. Each reason is a test of both
 * outcomes, so it is given only where it is true.
 */

import {Cell} from '../core/cell.ts';
import {bottomOf} from '../tetris/pieces.ts';
import {hasHold, spawned} from '../tetris/rules.ts';
import {fits, HEIGHT} from '../tetris/stack.ts';
import {type Aim, aimOf, GOALS} from '../tetris/strong/aims.ts';
import type {Line, Step, Turn} from '../tetris/strong/judge.ts';
import {
  bumpsOf,
  coveredBy,
  depthOfWells,
  hasPlaceFor,
  hasSpinSlot,
  heightsOf,
  holesIn,
  isTuck,
  remainsOf,
  wellsIn,
} from './tetris_shape.ts';
import type {Reason} from './types.ts';

/** A move, and the play that would follow it. */
type Outcome = Step & Pick<Line, 'steps' | 'lost'>;

interface Case {
  readonly seen: Turn;
  readonly aim: Aim;
  readonly played: Outcome;
  readonly better: Outcome;
}

/** Gives the values of its sentence, or `false` if that would not be true. */
type Test = (given: Case) => Reason['values'] | boolean;

const TETRIS_ROWS = 4;
/** The least that is worth a word: rows of height, and steps of the surface. */
const HIGHER = 2;
const BUMPIER = 3;
const HIGH_STACK = 12;

const isTetris = ({rows}: Step): boolean => rows >= TETRIS_ROWS;
const isSpin = ({rows, spin}: Step): boolean => rows > 0 && spin === 'tSpin';
const topOf = ({stack}: Step): number => Math.max(...heightsOf(stack));

function covers({stack}: Turn, {place}: Step): number {
  return coveredBy(stack, place.piece).length;
}

function blocksWell({stack}: Turn, {place}: Step): boolean {
  const wells = wellsIn(stack);
  return coveredBy(stack, place.piece).some(([x]) => wells.includes(x));
}

/** Whether it adds squares above the highest of the holes. */
function buries({stack}: Turn, {place}: Step): boolean {
  const holes = holesIn(stack);
  const row = Math.max(...holes.map(([, y]) => y));
  return remainsOf(stack, place.piece).some(([x, y]) =>
    holes.some(hole => hole[0] === x && hole[1] === row && row < y),
  );
}

/** Whether it locks above the field, or leaves the next piece no room. */
function topsOut(
  {rules, held, queue}: Turn,
  {hold, place, rows, stack}: Step,
): boolean {
  // With one preview, a first hold leaves no piece on show.
  const next = queue.at(hold && held === undefined ? 1 : 0);
  const isAbove = rows === 0 && bottomOf(place.piece) >= HEIGHT;
  return isAbove || (next !== undefined && !fits(stack, spawned(rules, next)));
}

/** Whether the better line scores in that way, and the played one does not. */
function loses({played, better}: Case, by: (step: Step) => boolean): boolean {
  return better.steps.some(by) && !played.steps.some(by);
}

/** The first that is true is given, so the plainest and gravest come first. */
const TESTS = {
  topsOut: ({seen, played}) => topsOut(seen, played),
  noRoom: ({played}) => played.lost,
  missesFinish: ({seen, played, better}) =>
    !seen.rules.digs &&
    better.rows >= seen.linesLeft &&
    played.rows < seen.linesLeft,
  missesPerfectClear: ({aim, played, better}) =>
    GOALS[aim].spins && topOf(better) === 0 && topOf(played) > 0,
  missesSpin: ({aim, played, better}) =>
    GOALS[aim].spins &&
    isSpin(better) &&
    !isSpin(played) && {count: better.rows},
  missesTetris: ({played, better}) => isTetris(better) && !isTetris(played),
  blocksWell: ({seen, played, better}) =>
    blocksWell(seen, played) && !blocksWell(seen, better),
  spoilsSlot: given =>
    GOALS[given.aim].spins &&
    hasSpinSlot(given.seen.stack) &&
    !hasSpinSlot(given.played.stack) &&
    loses(given, isSpin),
  coversHole: ({seen, played, better}) =>
    covers(seen, played) > 0 &&
    covers(seen, better) === 0 && {count: covers(seen, played)},
  coversMore: ({seen, played, better}) =>
    covers(seen, played) > covers(seen, better) && {
      count: covers(seen, played),
      fewer: covers(seen, better),
    },
  tooHigh: ({played, better}) =>
    topOf(played) >= HIGH_STACK &&
    better.rows <= played.rows &&
    topOf(played) >= topOf(better) + HIGHER && {
      count: topOf(played),
      lower: topOf(better),
    },
  missesTuck: ({seen, played, better}) =>
    isTuck(seen.stack, better.place.piece) &&
    !isTuck(seen.stack, played.place.piece) &&
    holesIn(better.stack).length < holesIn(played.stack).length,
  missesClear: ({played, better}) =>
    played.rows === 0 && better.rows > 0 && {count: better.rows},
  clearsFewer: ({played, better}) =>
    better.rows > played.rows && {count: played.rows, more: better.rows},
  clearsTooSoon: given =>
    !given.seen.rules.race &&
    given.played.rows > 0 &&
    given.better.rows === 0 &&
    loses(given, isTetris) && {count: given.played.rows},
  buriesHole: ({seen, played, better}) =>
    buries(seen, played) && !buries(seen, better),
  fillsWell: given =>
    !given.seen.rules.race &&
    remainsOf(given.seen.stack, given.played.place.piece).some(([x]) =>
      wellsIn(given.seen.stack).includes(x),
    ) &&
    loses(given, isTetris),
  deepGap: ({seen, played, better}) =>
    // Where four rows at once score more, one well is wanted.
    (seen.rules.race || wellsIn(played.stack).length > 1) &&
    depthOfWells(played.stack) >=
      Math.max(depthOfWells(seen.stack), depthOfWells(better.stack)) + HIGHER,
  noPlaceForNext: ({seen: {rules, queue}, played, better}) =>
    !hasHold(rules) &&
    !hasPlaceFor(played.stack, queue[0]) &&
    hasPlaceFor(better.stack, queue[0]) && {piece: Cell[queue[0]]},
  losesSpin: given => GOALS[given.aim].spins && loses(given, isSpin),
  losesTetris: given => !given.seen.rules.race && loses(given, isTetris),
  uneven: ({seen, played, better}) =>
    covers(seen, better) <= covers(seen, played) &&
    bumpsOf(played.stack) >= bumpsOf(better.stack) + BUMPIER,
  fitsLower: ({seen, played, better}) =>
    covers(seen, better) === 0 &&
    bottomOf(played.place.piece) >= bottomOf(better.place.piece) + HIGHER,
} satisfies Record<string, Test>;

/** Given where nothing particular is true. */
export const GENERAL = 'general';
export const REASONS = [...Object.keys(TESTS), GENERAL];

/** Whether the board does not show it at a glance. */
export function isVague({key}: Reason): boolean {
  return REASONS.indexOf(key) >= REASONS.indexOf('losesSpin');
}

/** The `better` line must not top out. */
export function reasonFor(seen: Turn, played: Line, better: Line): Reason {
  const given = {
    seen,
    aim: aimOf(seen.rules),
    played: {...played, ...played.steps[0]},
    better: {...better, ...better.steps[0]},
  };
  for (const [key, test] of Object.entries<Test>(TESTS)) {
    const values = test(given);
    if (values) return values === true ? {key} : {key, values};
  }
  return {key: GENERAL};
}
