import {type Input, UserAction} from '../core/actions.ts';
import {emit} from '../core/events.ts';
import type {Engine} from '../core/mode.ts';
import {STATUS_OF, TRANSITIONS, trigger} from './machine.ts';
import {type Observation, see} from './observation.ts';
import {endBoost, startBoost} from './pace.ts';
import {createPilot} from './pilots/pilot.ts';
import {respawn} from './respawn.ts';
import {settle, stayers} from './results.ts';
import {layOut, type State} from './state.ts';
import {steer} from './steering.ts';
import {step} from './step.ts';
import {describe, view} from './view.ts';

function input(state: State, {player, action, edge}: Input): void {
  const {rules, world, time} = state;
  const snake = world.snakes[player];
  if (state.phase !== 'moving' || snake.crash) return;
  if (action !== UserAction.Action) {
    const turned =
      edge === 'press' && steer(snake, rules.steering[player], action);
    if (turned && rules.people.includes(player))
      emit(state.events, 'turn', player);
  } else if (rules.boost) {
    if (edge === 'press') step(state, [snake]);
    if (edge === 'release') endBoost(rules, snake);
    else startBoost(rules, snake, time);
  }
}

function timeLimit({rules: {contest}}: State): number {
  return contest.kind === 'rounds' ? Infinity : (contest.timeLimit ?? Infinity);
}

function deadline(state: State): number {
  if (state.rest) return state.rest.until;
  let soonest = timeLimit(state);
  for (const {due} of state.world.snakes) soonest = Math.min(soonest, due);
  return soonest;
}

function advance(state: State, time: number): void {
  state.time = time;
  if (time < deadline(state)) return;
  if (state.phase === 'resting') return nextRound(state);
  const due = state.world.snakes.filter(snake => snake.due === time);
  const wrecks = due.filter(({crash}) => crash);
  const moving = due.filter(({crash}) => !crash);
  if (moving.length > 0) step(state, moving);
  if (state.phase === 'moving' && wrecks.length > 0) respawn(state, wrecks);
  if (state.phase === 'moving' && time === timeLimit(state)) {
    trigger(state, 'timeUp');
    settle(state);
  }
}

function nextRound(state: State): void {
  trigger(state, 'nextRound');
  state.rest = undefined;
  state.round++;
  state.world = layOut(state);
  stopLeavers(state);
}

/** The one engine of every Snake mode. A state carries its mode's `Rules`. */
export const SNAKE_ENGINE: Engine<State, Observation> = {
  machine: {name: 'snake', transitions: TRANSITIONS},
  signal: trigger,
  status: ({phase}) => STATUS_OF[phase],
  input,
  forfeit,
  events: ({events}) => events,
  guessFor: (state, player) => void (state.known = player),
  deadline,
  advance,
  view,
  describe,
  see,
  pilot: createPilot,
};

/** Stops the snakes of those who have left, which then lie as any wreck does. */
function stopLeavers({world, tallies}: State): void {
  for (const snake of world.snakes) {
    if (!tallies[snake.player].hasLeft) continue;
    snake.crash ??= {cause: 'forfeit', place: snake.head};
    snake.lives = 0;
    snake.due = Infinity;
  }
}

export function forfeit(state: State, player: number): void {
  state.tallies[player].hasLeft = true;
  stopLeavers(state);
  emit(state.events, 'crash', player);
  // A round that is over has nothing more to decide, unless the match ends.
  if (state.rest && stayers(state).length > 1) return;
  trigger(state, 'forfeit');
  settle(state);
}
