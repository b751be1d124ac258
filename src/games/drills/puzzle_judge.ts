/** @fileoverview Makes puzzles of a review's mistakes, and judges their answers. */

import * as v from 'valibot';

import {UserAction} from '../core/actions.ts';
import {Cell} from '../core/cell.ts';
import type {Point} from '../core/grid.ts';
import {LoggedGame} from '../core/logged_game.ts';
import {playThrough, type Recording} from '../core/recording.ts';
import {gameOf} from '../review/reviewable.ts';
import {escapeFrom} from '../review/snake_escape.ts';
import {verdictOn} from '../review/tetris_judge.ts';
import {type PlayedTurn, turnsOf} from '../review/tetris_turns.ts';
import {type Advice, isMistake, type Move} from '../review/types.ts';
import {placeOf} from '../snake/geometry.ts';
import type {Observation} from '../snake/observation.ts';
import {effectOf, entered} from '../tetris/pilot/moves.ts';
import {kindsIn, type Position} from '../tetris/pieces.ts';
import {choicesIn} from '../tetris/strong/judge.ts';
import {pointsOf} from '../tetris/view.ts';
import type {Preferences} from './course.ts';
import {
  type Puzzle,
  PUZZLE,
  puzzleDrill,
  rulesOf,
  type TetrisPuzzle,
} from './puzzle.ts';
import {snakePositionIn} from './snake_drill.ts';
import {KEYS} from './tetris_drill.ts';
import {positionIn} from './tetris_position.ts';

const MOST_FROM_A_GAME = 3;
const LEAST_CLARITY = 0.4;
/** With so few lines left, the best move turns on a goal that a puzzle lacks. */
const FINISH = 4;
/** The steps that a snake must last, beyond the free cells of its trap. */
const TRAP_MARGIN = 6;
/** Milliseconds that are enough for any solution. */
const SOLUTION_TIME = 120_000;

function solved(puzzle: Puzzle): LoggedGame {
  const game = LoggedGame.automatic(puzzleDrill(puzzle));
  game.advance(SOLUTION_TIME);
  return game;
}

function covers({piece}: Position, points: readonly Point[]): boolean {
  return pointsOf(piece).every(({x, y}) =>
    points.some(point => point.x === x && point.y === y),
  );
}

function tetrisPuzzle(
  {mode, options}: Recording,
  {seen, choice}: PlayedTurn,
  {better, hold = choice.hold}: Advice,
): unknown {
  const {rules, stack, position, linesLeft, toDig} = seen;
  if (seen.waiting > 0 || linesLeft <= FINISH) return undefined;
  // A key that was down may have moved the piece, but will not in the puzzle.
  const start = entered(rules, stack, position.piece.kind) ?? position;
  // Of two routes to the same squares, the one with a spin is meant.
  const [route] = choicesIn({...seen, position: start})
    .filter(option => option.hold === hold && covers(option.place, better))
    .sort((a, b) => effectOf(stack, b.place) - effectOf(stack, a.place));
  if (!route) return undefined;
  const {HoldPiece, Down} = UserAction;
  const way = [...(hold ? [HoldPiece] : []), ...route.moves, Down].map(action =>
    Object.keys(KEYS).find(sign => KEYS[sign] === action),
  );
  return {
    ...seen,
    held: undefined,
    ...positionIn(seen),
    mode: mode.id,
    day: options.day,
    way: way.join(''),
    bag: seen.bag.map(kind => Cell[kind]).join(''),
    linesLeft: linesLeft < Infinity ? linesLeft : undefined,
    toDig: toDig < Infinity ? toDig : undefined,
  };
}

function snakePuzzle(recording: Recording, {from, advice}: Move): unknown {
  const inputs = recording.inputs.filter(({time}) => time <= from);
  const game = playThrough({...recording, inputs, time: from});
  const seen = game.see(0) as Observation;
  // A picture cannot show a coil, which keeps the tail where it is.
  if (seen.own.covered < seen.own.length) return undefined;
  const way = advice!.better.map(point => placeOf(seen.terrain, point));
  // Whoever goes into the trap must not be able to outlast the puzzle there.
  const steps = Number(advice!.reason.values?.count ?? 0) + TRAP_MARGIN;
  while (way.length < steps) {
    const end = solved(snakePositionIn(seen, way)).see(0) as Observation;
    const more = escapeFrom(end).way;
    if (!more?.length) return undefined;
    way.push(...more.slice(0, steps - way.length));
  }
  return snakePositionIn(seen, way);
}

/** The clearest mistakes, less any that cannot be stored, or solved as advised. */
export function puzzlesFrom(
  recording: Recording,
  seat: number,
  moves: readonly Move[],
): Puzzle[] {
  const turns = gameOf(recording.mode) === 'tetris' && turnsOf(recording, seat);
  const clarityOf = ({grade, advice}: Move): number =>
    isMistake(grade) ? advice!.clarity : 0;
  const puzzles: Puzzle[] = [];
  for (const move of moves.toSorted((a, b) => clarityOf(b) - clarityOf(a))) {
    if (clarityOf(move) < LEAST_CLARITY) break;
    const draft = turns
      ? tetrisPuzzle(recording, turns[moves.indexOf(move)], move.advice!)
      : snakePuzzle(recording, move);
    const {success, output} = v.safeParse(PUZZLE, draft);
    if (!success) continue;
    const game = solved(output);
    const isSound = turns
      ? covers(turnsOf(game.recording())[0].choice.place, move.advice!.better)
      : game.status === 'won';
    if (isSound && puzzles.push(output) === MOST_FROM_A_GAME) break;
  }
  return puzzles;
}

/** What is wrong with an answer; `null` if it is about as good as the best. */
export function faultIn(
  puzzle: TetrisPuzzle,
  answer: Pick<Recording, 'inputs' | 'time' | 'assisted'>,
  preferences: Preferences,
): Advice | null {
  const [{seen, choice}] = turnsOf({
    ...answer,
    ...puzzleDrill(puzzle, preferences),
  });
  const [{choice: shown}] = turnsOf(solved(puzzle).recording());
  const effects = [choice, shown].map(({place}) => effectOf(seen.stack, place));
  if (choice.hold === shown.hold && effects[0] === effects[1]) return null;
  const {speed, streak, difficult} = puzzle;
  const {linesLeft = Infinity, toDig = Infinity} = puzzle;
  const known = {speed, streak, difficult, linesLeft, toDig};
  const rules = rulesOf(puzzle);
  const asItWas = {...seen, ...known, rules, bag: kindsIn(puzzle.bag)};
  return verdictOn(asItWas, choice).advice ?? null;
}
