/** @fileoverview Whether a snake can still get out, and by which way. */

import {Cell} from '../core/cell.ts';
import {HEADINGS, neighbour, type Place} from '../snake/geometry.ts';
import type {Observation} from '../snake/observation.ts';
import {
  after,
  groundOf,
  NEVER,
  type Pose,
  poseOf,
  Search,
} from '../snake/pilots/search.ts';
import {contentOf, isOpen} from '../snake/terrain.ts';

/** The steps, beyond its own length, that a snake must last to be out. */
const SPARE_STEPS = 8;
/** Where trails stay, nothing lasts for ever, and this many steps must do. */
export const TRAIL_STEPS = 20;
/** The poses that a search may try, times the cells of the field, and at least. */
const WORK = 600_000;
const LEAST_POSES = 300;

export interface Limits {
  /** Places to keep off, as if they were walls. */
  readonly avoid?: readonly Place[];
  /** Places to take as free, whatever is on them. */
  readonly clear?: readonly Place[];
  /** A first step that is not to be taken. */
  readonly not?: Place;
  /** In place of `TRAIL_STEPS`. */
  readonly steps?: number;
}

export interface Escape {
  /** Absent if none was found. */
  readonly way?: Place[];
  /** Whether every way was tried. */
  readonly isSure: boolean;
  /** The free places that the head can reach as things lie. */
  readonly room: number;
}

/**
 * A way is out if it wins, joins the snake's own track, which it can then circle,
 * or lasts until its whole body has moved on. Rivals are taken to lie still.
 */
export function escapeFrom(seen: Observation, limits: Limits = {}): Escape {
  const {rules, terrain, own, apples} = seen;
  const {avoid = [], clear = [], not, steps = TRAIL_STEPS} = limits;
  const start = poseOf(terrain, own);
  const ground = groundOf(terrain, start);
  for (const place of clear) ground[place] = Cell.Empty;
  for (const place of avoid) ground[place] = Cell.Wall;
  const goal = rules.contest.kind === 'solo' ? rules.contest.goal : Infinity;
  const enough = rules.trails ? steps : own.length + SPARE_STEPS;
  const bare = {...terrain, cells: ground};
  const search = new Search(terrain);
  const first = rules.trails ? {...start, length: NEVER} : start;
  search.flood(ground, first);
  const room = search.reached - 1;

  const stack = [{pose: first, way: [] as Place[]}];
  const most = Math.max(WORK / ground.length, LEAST_POSES);
  for (let tried = 0; tried < most; tried++) {
    const node = stack.pop();
    if (!node) break;
    const {pose, way} = node;
    const isOut = pose.body.length >= goal || way.length >= enough;
    const rest = isOut ? [] : search.toTrack(ground, pose);
    if (rest && (way[0] ?? rest[0]) !== not) {
      return {way: [...way, ...rest], isSure: true, room};
    }
    const needed = Math.min(search.firstGap, enough - way.length + 1);
    const mayWin = pose.length + apples.length >= goal;
    if (!rest && search.reached < needed && !mayWin) continue;
    // Hugging the walls wastes least room, and the last pushed is tried first.
    const next = posesAfter(pose)
      .filter(({body}) => way.length > 0 || body[0] !== not)
      .sort((a, b) => posesAfter(b).length - posesAfter(a).length);
    stack.push(...next.map(pose => ({pose, way: [...way, pose.body[0]]})));
  }
  return {isSure: stack.length === 0, room};

  function posesAfter(pose: Pose): Pose[] {
    return HEADINGS.map(way => neighbour(terrain, pose.body[0], way))
      .filter(to => to !== pose.behind)
      .filter(to => isOpen(contentOf(bare, to)))
      .map(to => after(ground, pose, [to]))
      .filter(({body}) => !body.includes(body[0], 1));
  }
}
