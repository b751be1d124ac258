import {leftOf, rightOf} from './heading.ts';
import {intend, possible} from './moves.ts';
import type {Snake} from './snake.ts';
import type {State} from './state.ts';

/**
 * In an online guess, turns aside the rivals that are about to crash. A turn on
 * its way is likelier than a crash, which would stop the player's own snake.
 */
export function swerve(
  {known, rules, world: {terrain}}: State,
  stepping: readonly Snake[],
  unturned: readonly Snake[],
): void {
  if (known === undefined) return;
  const own = stepping
    .filter(({player}) => player === known)
    .map(snake => intend(terrain, rules, snake));
  for (const rival of unturned.filter(({player}) => player !== known)) {
    const ahead = rival.heading;
    const safe = [ahead, leftOf(ahead), rightOf(ahead)].find(heading => {
      const move = intend(terrain, rules, {...rival, heading});
      return possible(terrain, [...own, move]).includes(move);
    });
    rival.heading = safe ?? ahead;
  }
}
