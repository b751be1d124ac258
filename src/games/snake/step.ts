import {emit} from '../core/events.ts';
import {liftBombs, stock} from './items.ts';
import {trigger} from './machine.ts';
import {crashOf, intend, type Move, possible} from './moves.ts';
import {rewind} from './pace.ts';
import {judge} from './referee.ts';
import {gearOf, pullTail, pushHead, type Snake} from './snake.ts';
import type {State} from './state.ts';

/** Steps some snakes together, and settles what comes of it. */
export function step(state: State, snakes: readonly Snake[]): void {
  trigger(state, 'step');
  const made = shift(state, snakes);
  const eaters = made.filter(({eats}) => eats).map(({snake}) => snake);
  if (eaters.length > 0) {
    const {field, rules, random} = state;
    trigger(state, 'eat');
    // A bomb that was hit in this same instant stays on view.
    if (!snakes.some(({crash}) => crash?.cause === 'bomb')) liftBombs(field);
    stock(field, rules, random, eaters);
    trigger(state, 'restock');
  } else {
    trigger(state, made.length < snakes.length ? 'crash' : 'slide');
  }
  if (state.phase === 'judging') judge(state);
}

/** Returns the moves made. A snake that crashes stays as it was. */
function shift(state: State, snakes: readonly Snake[]): Move[] {
  const {rules, field} = state;
  const {board} = field;
  for (const snake of snakes) {
    snake.heading = snake.turns.shift() ?? snake.heading;
  }
  const moves = snakes.map(snake => intend(board, rules, snake));
  const made = possible(board, moves);
  for (const move of moves) {
    if (made.includes(move)) continue;
    move.snake.crash = crashOf(board, move);
    move.snake.due = Infinity;
  }
  for (const {snake, grows} of made) if (!grows) pullTail(board, snake);
  for (const {snake, target, eats} of made) {
    pushHead(board, snake, target);
    if (eats) swallow(state, snake);
    if (rules.trails) snake.length++;
    state.tallies[snake.player].steps++;
    rewind(rules, snake, state.time);
  }
  return made;
}

function swallow(state: State, snake: Snake): void {
  const {rules, field, events} = state;
  const {level} = gearOf(rules, snake);
  field.apples.splice(field.apples.indexOf(snake.head), 1);
  snake.eaten++;
  // A snake that is still uncoiling may be as long as its box already.
  if (snake.length < field.board.cells.length - rules.walls.length) {
    snake.length++;
    state.tallies[snake.player].score++;
  }
  emit(events, 'eat', snake.player);
  if (gearOf(rules, snake).level > level) emit(events, 'level', snake.player);
}
