/** @fileoverview Grades a snake's steps. Only one for each crash is bad. */

import type {Recording} from '../core/recording.ts';
import {Simulation} from '../core/simulation.ts';
import {distance, type Place} from '../snake/geometry.ts';
import type {Snake} from '../snake/snake.ts';
import type {State} from '../snake/state.ts';
import {momentsOf} from './moments.ts';
import {blame, copyOf} from './snake_crash.ts';
import type {Move, Review} from './types.ts';

/** How many steps before a crash are searched. */
const LOOK_BACK = 150;
/** In the accuracy, a crash counts as this many bad steps. */
const CRASH_WEIGHT = 30;

interface Crash {
  /** The index of its move. */
  readonly move: number;
  /** The moments just before the last steps, and then the crash's own. */
  readonly moments: readonly number[];
}

/** What tells one moment from the next. A new life or round has a new `snake`. */
interface Note extends Pick<Snake, 'head' | 'crash'> {
  readonly snake: Snake;
  readonly steps: number;
  readonly apples: readonly Place[];
}

export function* reviewSnake(
  recording: Recording,
  seat: number,
): Generator<Review, Review> {
  const {moves, crashes} = stepsOf(recording, seat);
  const review = (judged: number): Review => {
    const good = moves.length - crashes.length;
    const bad = CRASH_WEIGHT * crashes.length;
    const shown = [...moves];
    for (const {move, moments} of crashes.slice(judged)) {
      for (let i = move - moments.length + 2; i <= move; i++) {
        shown[i] = {time: moves[i].time, from: moves[i].from};
      }
    }
    return {
      moves: shown,
      accuracy: bad > 0 ? Math.floor((100 * good) / (good + bad)) : 100,
      progress: crashes.length > 0 ? judged / crashes.length : 1,
      leftOut: 0,
    };
  };
  const again = statesOf(recording);
  let moment = -1;
  let state: State;
  const stateAt = (wanted: number): State => {
    for (; moment < wanted; moment++) state = again.next().value;
    return copyOf(state);
  };
  for (const [judged, {move, moments}] of crashes.entries()) {
    const soFar = review(judged);
    const search = blame(moments.map(stateAt), seat);
    let result = search.next();
    for (; !result.done; result = search.next()) yield soFar;
    const {back, grade, advice} = result.value;
    moves[move - back] = {...moves[move - back], grade, accuracy: 0, advice};
  }
  return review(crashes.length);
}

/** The game's one changing state: as it starts, and after each moment. */
function* statesOf(recording: Recording): Generator<State> {
  const state = recording.mode.create(recording.seed, recording.options);
  const simulation = new Simulation(recording, state);
  simulation.signal('start');
  const moments = momentsOf(recording, simulation);
  do yield state as State;
  while (!moments.next().done);
}

function stepsOf(
  recording: Recording,
  seat: number,
): {moves: Move[]; crashes: Crash[]} {
  const moves: Move[] = [];
  const crashes: Crash[] = [];
  let moments: number[] = [];
  let moment = -1;
  let from = 0;
  let before: Note | undefined;
  for (const state of statesOf(recording)) {
    const now = noteOf(state, seat);
    const {time} = state;
    const {crash} = now;
    const hasCrashed = crash && !before?.crash && crash.cause !== 'forfeit';
    if (now.snake !== before?.snake) {
      moments = [];
      from = time;
    } else if (hasCrashed || now.steps > before.steps) {
      const isNearer =
        gapTo(before.apples, now.head, state) <
        gapTo(before.apples, before.head, state);
      moves.push({
        time,
        from,
        grade: isNearer ? 'best' : 'good',
        accuracy: 100,
      });
      moments.push(moment);
      from = time;
    }
    moment++;
    if (hasCrashed) {
      const last = [...moments.slice(-LOOK_BACK), moment];
      crashes.push({move: moves.length - 1, moments: last});
    }
    before = now;
  }
  return {moves, crashes};
}

function noteOf({world, tallies}: State, seat: number): Note {
  const snake = world.snakes[seat];
  const {head, crash} = snake;
  const {steps} = tallies[seat];
  return {snake, head, crash, steps, apples: [...world.apples]};
}

function gapTo(apples: readonly Place[], head: Place, {rules}: State): number {
  return Math.min(...apples.map(apple => distance(rules.shape, head, apple)));
}
