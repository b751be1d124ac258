import type {Cell} from '../../core/cell.ts';
import {leftAfter} from '../bag.ts';
import {meterOf} from '../garbage.ts';
import type {Kind, Position} from '../pieces.ts';
import type {Rules} from '../rules.ts';
import type {Stack} from '../stack.ts';
import {hasPiece, speedOf, type State} from '../state.ts';

/** What a player knows: the rules and the screen, but not the bag's order. */
export interface Observation {
  readonly rules: Rules;
  readonly seat: number;
  readonly stack: Stack;
  /** As in `State`. It holds only until the game moves on. */
  readonly colours: ReadonlyArray<readonly Cell[]>;
  /** The piece in play; absent between pieces. */
  readonly position: Position | undefined;
  /** The piece's timer and its ration of upward kicks, as in `Falling`. */
  readonly due: number;
  readonly lowest: number;
  readonly lifts: number;
  /** When a hard drop next counts, and when this well began. */
  readonly dropsFrom: number;
  readonly startedAt: number;
  readonly queue: readonly Kind[];
  /** What a player who counts knows to be left in the bag after the queue. */
  readonly bag: readonly Kind[];
  readonly held: Kind | undefined;
  /** Whether the piece came from a hold. */
  readonly swapped: boolean;
  /** Milliseconds a row. */
  readonly speed: number;
  /** Game time in milliseconds. */
  readonly time: number;
  readonly pieces: number;
  /** The lines still to clear; `Infinity` without a goal. */
  readonly linesLeft: number;
  /** The lowest rows, which alone count as lines; `Infinity` if all do. */
  readonly toDig: number;
  /** The combo and the back-to-back, as in `Tally`. */
  readonly streak: number;
  readonly difficult: boolean;
  /** The rows on the garbage meter. Where their holes will be is hidden. */
  readonly waiting: number;
}

export function see(state: State, seat: number): Observation {
  const {rules, stack, held, swapped, tally, time} = state;
  const {piece, lastMove, due, lowest, lifts} = state.falling;
  return {
    rules,
    seat,
    stack,
    colours: state.colours,
    position: hasPiece(state) ? {piece, lastMove} : undefined,
    due,
    lowest,
    lifts,
    dropsFrom: state.dropsFrom,
    startedAt: state.startedAt,
    queue: state.bag.coming.slice(0, rules.previews),
    bag: leftAfter(state.bag, rules.previews),
    held,
    swapped,
    speed: speedOf(state),
    time,
    pieces: tally.pieces,
    linesLeft: rules.goal - tally.lines,
    toDig: rules.digs ? tally.received - tally.lines : Infinity,
    streak: tally.streak,
    difficult: tally.difficult,
    waiting: meterOf(state).rows,
  };
}
