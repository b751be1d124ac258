import type {Mode} from '../core/mode.ts';
import {familyOf} from '../modes.ts';

/** Which judge a mode has, if any. Asking loads none of them. */
export function gameOf(mode: Mode): 'snake' | 'tetris' | undefined {
  const name = familyOf(mode);
  return name === 'snake' || name === 'tetris' ? name : undefined;
}

export function isReviewable(mode: Mode): boolean {
  return gameOf(mode) !== undefined;
}
