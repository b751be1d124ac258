import type {Input} from '../../core/actions.ts';
import type {Engine, Signal} from '../../core/mode.ts';
import type {Banner, PlayerState, Scene, Status} from '../../core/scene.ts';
import {ENGINE as WELL} from '../engine.ts';
import {MINUTE} from '../garbage.ts';
import type {Observation} from '../pilot/observation.ts';
import {TetrisPilot} from '../pilot/pilot.ts';
import {OPPONENTS} from '../pilot/skills.ts';
import {chargeTime} from '../repeats.ts';
import {speedOf} from '../state.ts';
import {rate, SECOND} from '../stats.ts';
import {describe, fieldOf} from '../view.ts';
import {
  collect,
  forfeit,
  leaderOf,
  prepareRound,
  settle,
  startRound,
} from './rounds.ts';
import {
  go,
  isInPlay,
  RESUMES,
  type Side,
  type Stage,
  timeInPlay,
  TRANSITIONS,
  type VersusState,
} from './state.ts';

function statusOf(state: VersusState): Status {
  if (state.endReason) return leaderOf(state) === 0 ? 'won' : 'lost';
  if (state.phase === 'start') return 'ready';
  return state.phase === 'pause' ? 'paused' : 'playing';
}

function bannersOf(state: VersusState, player: number): readonly Banner[] {
  const {phase, round, winner, sides} = state;
  const {well, hasLeft} = sides[player];
  const stage = phase === 'pause' ? state.stage : phase;
  if (stage === 'gameOver') return [];
  if (hasLeft) return [{key: 'hasLeft'}];
  if (stage === 'nextRound') return [{key: 'getReady', values: {round}}];
  if (stage === 'roundOver' && winner === null) return [{key: 'allOut'}];
  if (stage === 'roundOver' && winner === player)
    return [{key: 'lastStanding'}];
  return well.endReason ? [{key: 'toppedOut'}] : well.banners;
}

function playerOf(state: VersusState, side: Side): PlayerState {
  const {time, round} = state;
  const {attack, received, pieces, lines} = side.well.tally;
  const played = timeInPlay(side);
  return {
    score: side.wins,
    stats: {
      time,
      round,
      attack,
      received,
      pieces,
      lines,
      attackPerMinute: rate(attack * MINUTE, played),
      piecesPerSecond: rate(pieces * SECOND, played),
    },
  };
}

function view(state: VersusState): Scene {
  const {sides, endReason} = state;
  const [{well}] = sides;
  return {
    status: statusOf(state),
    fields: sides.map(({well}, player) => ({
      ...fieldOf(well),
      banners: bannersOf(state, player),
    })),
    level: well.tally.level,
    speed: speedOf(well),
    players: sides.map(side => playerOf(state, side)),
    events: [...state.events],
    ...(endReason && {result: {reason: endReason, winner: leaderOf(state)}}),
  };
}

function signal(state: VersusState, signal: Signal): void {
  if (signal === 'pause') state.stage = state.phase as Stage;
  go(state, signal === 'resume' ? RESUMES[state.stage] : signal);
  if (signal === 'start') startRound(state);
}

function input(state: VersusState, input: Input): void {
  const {time, player, action, edge} = input;
  const side = state.sides[player];
  side.down = side.down.filter(button => button.action !== action);
  if (edge !== 'release') {
    side.down.push({action, since: edge === 'hold' ? -Infinity : time});
  }
  if (!isInPlay(side)) return;
  WELL.input(side.well, input);
  collect(state, player);
}

function deadline({unsettled, time, due, sides}: VersusState): number {
  if (unsettled) return time + 1;
  let first = due;
  for (const side of sides) {
    if (isInPlay(side)) first = Math.min(first, WELL.deadline(side.well));
  }
  return first;
}

/** A round's survivor plays on while its result shows, so no rival stops a well. */
function advance(state: VersusState, time: number): void {
  if (state.unsettled) settle(state);
  state.time = time;
  if (state.endReason) return;
  state.sides.forEach((side, player) => {
    if (!isInPlay(side)) return;
    WELL.advance(side.well, time);
    collect(state, player);
  });
  if (time < state.due) return;
  go(state, 'timer');
  if (state.phase === 'nextRound') prepareRound(state);
  else startRound(state);
}

export const VERSUS_ENGINE: Engine<VersusState, Observation> = {
  machine: {name: 'tetris_versus', transitions: TRANSITIONS},
  signal,
  status: statusOf,
  input,
  forfeit,
  chargeTime: ({sides}, button) =>
    chargeTime(sides[button.player].well, button),
  deadline,
  advance,
  events: ({events}) => events,
  view,
  describe: ({sides}, player) => describe(sides[player].well),
  see: ({sides, time}, player) => ({
    ...WELL.see(sides[player].well, player),
    time,
  }),
  pilot: level => new TetrisPilot(OPPONENTS[level]),
};
