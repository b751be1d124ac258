/** @fileoverview Making a closed room last, by keeping to its edge. */

import {contentOf, isOpen, type Terrain} from '../terrain.ts';
import {neighbour, type Place, ringAround} from '../geometry.ts';
import {HEADINGS} from '../heading.ts';
import type {Route} from './navigator.ts';

/** A step with at least this `waste` may cut the room in two. */
const CUT = 0.5;

function isFree(terrain: Terrain, place: Place, taken: Route): boolean {
  return isOpen(contentOf(terrain, place)) && !taken.includes(place);
}

/** From 0 to 1, how much room a step into `place` is likely to waste. */
export function waste(
  terrain: Terrain,
  place: Place,
  taken: Route = [],
): number {
  const ring = ringAround(terrain, place).map(at => isFree(terrain, at, taken));
  const arcs = ring.filter((free, i) => free && !ring.at(i - 1)).length;
  const openness = ring.filter(Boolean).length / ring.length;
  return CUT * openness + (arcs > 1 ? CUT : 0);
}

/** `first`, and up to `more` steps after it for as long as none makes a cut. */
export function hug(terrain: Terrain, first: Place, more: number): Route {
  const route = [first];
  if (waste(terrain, first) >= CUT) return route;
  while (route.length <= more) {
    const [step] = HEADINGS.map(way =>
      neighbour(terrain, route[route.length - 1], way),
    )
      .filter(place => isFree(terrain, place, route))
      .map(place => ({place, cost: waste(terrain, place, route)}))
      .sort((a, b) => a.cost - b.cost);
    // With no cost at all it is a dead end.
    if (!step || step.cost === 0 || step.cost >= CUT) break;
    route.push(step.place);
  }
  return route;
}
