import {UserAction} from '../../core/actions.ts';
import type {Point} from '../../core/grid.ts';
import type {Decision, Pilot} from '../../core/pilot.ts';
import {moved} from '../pieces.ts';
import {room} from '../stack.ts';
import {isTurn, type Turn} from '../strong/judge.ts';
import {pointsOf} from '../view.ts';
import {rehearse} from './moves.ts';
import type {Observation} from './observation.ts';
import {leadsThere, Planner} from './planner.ts';
import type {Route} from './routes.ts';
import type {Skill} from './skills.ts';
import {timeFor} from './slips.ts';

/** The steps of the search that one look may take. */
const STEPS_A_LOOK = 4;
/** Between the looks of one search, so that a frame can be drawn. */
const THINK_MS = 16;
/** A fast piece falls a row a millisecond, so it is looked at straight away. */
const AT_ONCE = 1;
/** The rules ration upward kicks, so a route may never be let through. */
const PATIENCE_MS = 3000;

const DROP: Decision = {taps: [UserAction.Down], wait: AT_ONCE};

/** Steers a move at a time, as a player would, and faster when it must. */
export class TetrisPilot implements Pilot<Observation> {
  private readonly driver: Planner;
  /** A hint is for the piece in play, so it never holds. */
  private readonly adviser: Planner;
  /** The earliest game time at which it drops the piece in play. */
  private dropAt = 0;

  constructor(private readonly skill: Skill) {
    this.driver = new Planner(skill);
    this.adviser = new Planner({...skill, holds: false});
  }

  decide(seen: Observation): Decision {
    const {tapMs} = this.skill;
    if (!isTurn(seen)) return {taps: [], wait: tapMs};
    const {position, time, speed} = seen;
    const isNew = this.driver.isNew(seen);
    if (isNew) this.dropAt = time + timeFor(seen, this.skill);
    if (time > this.dropAt + PATIENCE_MS) return DROP;
    const plan = this.driver.plan(seen, STEPS_A_LOOK);
    if (plan === 'undecided') {
      return {taps: [], wait: Math.min(THINK_MS, speed)};
    }
    if (plan === 'hold') {
      const taps = isNew ? [] : [UserAction.HoldPiece as const];
      return {taps, wait: Math.min(tapMs, speed)};
    }
    if (plan.moves.length === 0) {
      if (time >= this.dropAt) return DROP;
      return {taps: [], wait: Math.min(tapMs, this.dropAt - time)};
    }
    const pace = paceOf(seen, plan, tapMs);
    if (isNew && pace > 0) return {taps: [], wait: pace};
    const moves = pace > 0 ? plan.moves.slice(0, 1) : plan.moves;
    const taps = rehearse(seen.stack, position, moves)?.taps ?? [];
    return {taps, wait: pace || tapMs};
  }

  hint(seen: Observation): readonly Point[] {
    if (!isTurn(seen)) return [];
    let plan = this.driver.recall(seen);
    if (plan === 'undecided') plan = this.adviser.plan(seen, Infinity);
    return typeof plan === 'string' ? [] : pointsOf(plan.place.piece);
  }
}

/** Milliseconds that each move may take before gravity spoils the route. */
function paceOf(seen: Turn, route: Route, tapMs: number): number {
  const {stack, speed} = seen;
  const {piece} = seen.position;
  const {moves} = route;
  const worksFrom = (rows: number): boolean =>
    leadsThere(stack, {piece: moved(piece, 0, -rows), lastMove: 'step'}, route);
  const needed = Math.ceil((moves.length * tapMs) / speed);
  const most = Math.min(needed, room(stack, piece, 0, -1));
  let rows = 0;
  while (rows < most && worksFrom(rows + 1)) rows++;
  return rows === needed ? tapMs : Math.floor((rows * speed) / moves.length);
}
