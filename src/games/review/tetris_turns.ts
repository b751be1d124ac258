/** @fileoverview Reads off a recording what a seat saw, and did, with each piece. */

import {type LoggedInput, UserAction} from '../core/actions.ts';
import {type Recording, started} from '../core/recording.ts';
import {MODERN_CONTROLS} from '../tetris/controls.ts';
import {type Key, keysNeeded} from '../tetris/finesse.ts';
import {dropped} from '../tetris/pilot/moves.ts';
import type {Observation} from '../tetris/pilot/observation.ts';
import {isShift, STEERING} from '../tetris/rules.ts';
import {type Choice, isTurn, type Turn} from '../tetris/strong/judge.ts';
import {momentsOf} from './moments.ts';
import type {Finesse, Move, Press} from './types.ts';

/** Milliseconds. No finger lets go of a real key sooner. */
const SHORTEST_KEY = 5;

export interface PlayedTurn extends Pick<Move, 'time' | 'from'> {
  /** As the piece appeared. */
  readonly seen: Turn;
  readonly choice: Choice;
  /** The rows on the garbage meter as it locked. */
  readonly waiting: number;
  /** Present if the mode counts faults, and fewer keys would have done. */
  readonly finesse?: Finesse;
}

/** A steering button's time down, which has no end yet while it is down. */
interface Stroke {
  readonly action: Key['action'];
  readonly down: number;
  up?: number;
}

/** A turn for each piece that locked, apart from those that Undo took back. */
export function turnsOf(recording: Recording, seat = 0): PlayedTurn[] {
  const simulation = started(recording);
  const look = (): Observation => simulation.see(seat) as Observation;
  const turns: PlayedTurn[] = [];
  let strokes: Stroke[] = [];
  let before = look();
  let seen = kept(before);
  for (const input of momentsOf(recording, simulation)) {
    const now = look();
    const own = input?.player === seat ? input : undefined;
    const hasLocked = now.pieces > before.pieces;
    if (hasLocked && seen && isTurn(before)) {
      turns.push(playedTurn(seen, before, strokes, now.time));
    }
    turns.length = Math.min(turns.length, now.pieces);
    if (hasLocked || !before.position || isUndo(own)) {
      seen = kept(now);
      strokes = [];
    } else if (now.swapped !== before.swapped) {
      strokes = [];
    } else if (own) {
      note(strokes, own);
    }
    before = now;
  }
  return turns;

  function isUndo(input: LoggedInput | undefined): boolean {
    const {Undo} = UserAction;
    if (input?.action !== Undo || input.edge !== 'press') return false;
    return before.rules.actions.includes(Undo);
  }
}

function kept(seen: Observation): Turn | undefined {
  if (!isTurn(seen)) return undefined;
  return {...seen, colours: seen.colours.map(row => [...row])};
}

function note(strokes: Stroke[], input: LoggedInput): void {
  const action = STEERING.find(action => action === input.action);
  if (action === undefined) return;
  if (input.edge === 'press') strokes.push({action, down: input.time});
  const last = strokes.findLast(stroke => stroke.action === action);
  if (last && input.edge === 'release') last.up ??= input.time;
}

/** A drag on the glass comes as a tap for each column, and counts as one key. */
function effortOf(strokes: readonly Stroke[]): number {
  const isDragged = ({action, down, up = Infinity}: Stroke): boolean =>
    isShift(action) && up - down < SHORTEST_KEY;
  return strokes.filter((stroke, i) => {
    const before = strokes[i - 1];
    const goesOn = before?.action === stroke.action && isDragged(before);
    return !(goesOn && isDragged(stroke));
  }).length;
}

function playedTurn(
  seen: Turn,
  last: Turn,
  strokes: readonly Stroke[],
  time: number,
): PlayedTurn {
  const {rules, stack} = seen;
  const place = dropped(stack, last.position);
  const needed =
    rules.finesse && keysNeeded(rules, stack, place.piece, effortOf(strokes));
  const pressed = strokes.map(({action, down, up = time}) => {
    const held =
      isShift(action) && up - down >= Math.max(rules.handling.das, 1);
    return {action, held};
  });
  return {
    time,
    from: seen.time,
    seen,
    choice: {hold: last.swapped, place},
    waiting: last.waiting,
    ...(needed && {
      finesse: {pressed: pressesOf(pressed), needed: pressesOf(needed)},
    }),
  };
}

export function pressesOf(keys: readonly Key[]): Press[] {
  const [controls] = MODERN_CONTROLS.players;
  return keys.flatMap(({action, held}) =>
    controls
      .filter(control => control.action === action)
      .map(({name}) => ({control: name, held})),
  );
}
