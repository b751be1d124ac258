import {emit} from '../core/events.ts';
import type {Result} from '../core/scene.ts';
import {trigger} from './machine.ts';
import type {Duel, Rounds, Solo} from './rules.ts';
import type {Snake} from './snake.ts';
import type {State} from './state.ts';

/** Milliseconds for which the end of a round stays on view. */
const REST = 1500;

/** After a meal, a crash, a forfeit or the last second: ends the game or the round. */
export function settle(state: State): void {
  const {contest} = state.rules;
  const stayed = stayers(state);
  if (contest.kind !== 'solo' && stayed.length === 1) {
    return conclude(state, {reason: 'forfeit', winner: stayed[0].player});
  }
  switch (contest.kind) {
    case 'solo':
      return conclude(state, soloResult(state, contest));
    case 'duel':
      return conclude(state, duelResult(state, contest));
    case 'rounds':
      return endRound(state, contest);
  }
}

function conclude(state: State, result: Result | undefined): void {
  if (!result) return trigger(state, 'playOn');
  state.result = result;
  cheer(state, result.winner, 'win');
  trigger(state, result.winner === 0 ? 'win' : 'lose');
}

/** It is good news when a person wins, on whichever side. */
function cheer(
  state: State,
  winner: number | null,
  good: 'win' | 'level',
): void {
  if (winner !== null && state.rules.people.includes(winner)) {
    emit(state.events, good, winner);
  } else {
    emit(state.events, 'loss');
  }
}

function soloResult(
  {world, time}: State,
  {goal, reason, timeLimit}: Solo,
): Result | undefined {
  const [{crash, covered}] = world.snakes;
  if (crash) return {reason: crash.cause, winner: null};
  if (covered >= goal) return {reason, winner: 0};
  return time === timeLimit ? {reason: 'whistle', winner: 0} : undefined;
}

function duelResult(state: State, {timeLimit}: Duel): Result | undefined {
  const contenders = stayers(state).filter(
    ({crash, lives}) => lives > 0 || crash?.cause !== 'bomb',
  );
  const winner = leader(state, contenders);
  if (contenders.length < 2) return {reason: 'bomb', winner};
  const left = survivors(state);
  if (left.length === 0) return {reason: 'stopped', winner};
  if (left.length === 1 && left[0].player === winner) {
    return {reason: 'ahead', winner};
  }
  return state.time >= timeLimit ? {reason: 'whistle', winner} : undefined;
}

function endRound(state: State, {pointsToWin, roundLimit}: Rounds): void {
  const left = survivors(state);
  if (left.length > 1) return trigger(state, 'playOn');
  const winner = left.at(0)?.player ?? null;
  if (winner !== null && ++state.tallies[winner].score >= pointsToWin) {
    return conclude(state, {reason: 'match', winner});
  }
  if (state.round >= roundLimit) {
    return conclude(state, {
      reason: 'rounds',
      winner: leader(state, stayers(state)),
    });
  }
  state.rest = {until: state.time + REST, winner};
  cheer(state, winner, 'level');
  trigger(state, 'endRound');
}

export function stayers({world, tallies}: State): Snake[] {
  return world.snakes.filter(({player}) => !tallies[player].hasLeft);
}

function survivors({world}: State): Snake[] {
  return world.snakes.filter(({lives}) => lives > 0);
}

/** The one of `snakes` with the highest score; `null` in a tie. */
function leader({tallies}: State, snakes: readonly Snake[]): number | null {
  const top = Math.max(...snakes.map(({player}) => tallies[player].score));
  const leaders = snakes.filter(({player}) => tallies[player].score === top);
  return leaders.length === 1 ? leaders[0].player : null;
}
