/** @fileoverview The moves that steer the piece in play to a place. */

import type {Position} from '../pieces.ts';
import type {Rules} from '../rules.ts';
import type {Stack} from '../stack.ts';
import {effectOf, type Move} from './moves.ts';
import {movesTo, type Place, placesOf} from './places.ts';

export interface Route {
  /** The moves before the hard drop. */
  readonly moves: readonly Move[];
  readonly place: Position;
}

function routeOf({position, from}: Place): Route {
  return {moves: movesTo(from), place: position};
}

/** One to each place in reach: first those with fewer soft drops, then the shorter. */
export function routesFrom(
  rules: Rules,
  stack: Stack,
  start: Position,
): Route[] {
  return placesOf(rules, stack, start).map(routeOf);
}

/** The route to a place, if that is still in reach. */
export function routeTo(
  rules: Rules,
  stack: Stack,
  start: Position,
  place: Position,
): Route | undefined {
  const effect = effectOf(stack, place);
  const found = placesOf(rules, stack, start).find(
    ({position}) => effectOf(stack, position) === effect,
  );
  return found && routeOf(found);
}
