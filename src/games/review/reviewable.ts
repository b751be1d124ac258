import type {Mode} from '../core/mode.ts';
import {SNAKE} from '../snake/modes.ts';
import {TETRIS} from '../tetris/modes.ts';

/** Which judge a mode has, if any. Asking loads none of them. */
export function gameOf({id}: Mode): 'snake' | 'tetris' | undefined {
  if (SNAKE.modes.some(mode => mode.id === id)) return 'snake';
  return TETRIS.modes.some(mode => mode.id === id) ? 'tetris' : undefined;
}

export function isReviewable(mode: Mode): boolean {
  return gameOf(mode) !== undefined;
}
