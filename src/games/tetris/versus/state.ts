import type {GameAction} from '../../core/actions.ts';
import type {GameEvent} from '../../core/events.ts';
import {newState, type Practice} from '../new_state.ts';
import {VERSUS} from '../rule_sets.ts';
import type {Handling} from '../rules.ts';
import type {State} from '../state.ts';
import type {EndReason, Phase, Stage} from './machine.ts';

export interface Side {
  /** This round's well. Its tally runs on through the match. */
  well: State;
  wins: number;
  /** By a forfeit. Its last well stays as it was. */
  hasLeft?: boolean;
  /** Milliseconds that its earlier rounds' wells were in play. */
  played: number;
  /** The player that it attacked last; itself at first. */
  target: number;
  /** Its buttons that are down, in order, which carry into the next round. */
  down: Array<{readonly action: GameAction; readonly since: number}>;
}

export interface VersusState {
  readonly winsNeeded: number;
  readonly practice: Practice;
  phase: Phase;
  /** What a pause interrupted. */
  stage: Stage;
  time: number;
  /** When the wait between rounds moves on. */
  due: number;
  /** Whether this millisecond has brought an attack or a top-out. */
  unsettled: boolean;
  round: number;
  /** This round's, from which every well draws the same pieces and holes. */
  seed: number;
  /** Drawn rounds since the last one that was won. */
  draws: number;
  /** Of the latest round that was decided; `null` for a draw. */
  winner: number | null;
  readonly sides: readonly Side[];
  readonly events: GameEvent[];
  endReason: EndReason | undefined;
}

export function newVersus(
  seed: number,
  handlings: readonly Handling[],
  winsNeeded: number,
  practice: Practice,
): VersusState {
  return {
    winsNeeded,
    practice,
    phase: 'start',
    stage: 'playing',
    time: 0,
    due: Infinity,
    unsettled: false,
    round: 1,
    seed,
    draws: 0,
    winner: null,
    sides: handlings.map((handling, player) => ({
      well: newState({...VERSUS, handling}, seed, practice),
      wins: 0,
      played: 0,
      target: player,
      down: [],
    })),
    events: [],
    endReason: undefined,
  };
}

export function isInPlay({well, hasLeft}: Side): boolean {
  return !hasLeft && well.phase === 'moving';
}

/** Milliseconds of the match that it has been in play. */
export function timeInPlay({well, played}: Side): number {
  return played + well.time - well.startedAt;
}
