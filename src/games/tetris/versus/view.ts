import type {Banner, PlayerState, Scene, Status} from '../../core/scene.ts';
import {speedOf} from '../state.ts';
import {rate, SECOND} from '../stats.ts';
import {fieldOf} from '../view.ts';
import {leaderOf} from './rounds.ts';
import {type Side, timeInPlay, type VersusState} from './state.ts';

const MINUTE = 60 * SECOND;

export function statusOf(state: VersusState): Status {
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

export function view(state: VersusState): Scene {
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
