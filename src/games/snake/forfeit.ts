import {emit} from '../core/events.ts';
import {trigger} from './machine.ts';
import {settle, stayers} from './results.ts';
import type {State} from './state.ts';

/** Stops the snakes of those who have left, which then lie as any wreck does. */
export function stopLeavers({world, tallies}: State): void {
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
