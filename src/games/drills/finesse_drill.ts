/** @fileoverview Each piece comes again until the fewest keys put it on its target. */

import {type GameAction, type Input, UserAction} from '../core/actions.ts';
import type {Mode} from '../core/mode.ts';
import {randomBelow, seededRandom} from '../core/random.ts';
import type {Mark} from '../core/scene.ts';
import type {Setup} from '../core/setup.ts';
import {newBag} from '../tetris/bag.ts';
import {ENGINE} from '../tetris/engine.ts';
import {type Key, keysNeeded} from '../tetris/finesse.ts';
import {footprintOf, type Piece} from '../tetris/pieces.ts';
import {entered} from '../tetris/pilot/moves.ts';
import {routesFrom} from '../tetris/pilot/routes.ts';
import {type Handling, isShift, type Rules} from '../tetris/rules.ts';
import {setSquares} from '../tetris/squares.ts';
import {landed} from '../tetris/stack.ts';
import type {State} from '../tetris/state.ts';
import {pointsOf} from '../tetris/view.ts';
import {drillOf} from './drill.ts';
import {modeFor, settled, stateAt, withoutHold} from './tetris_drill.ts';

/** Each of the seven pieces, twice. */
export const ROUND = 14;

/** How a round stands. It is what the drill's `see` gives. */
export interface Progress {
  placed: number;
  /** The pieces that took more than one try. */
  repeated: number;
  /** What was wrong with the last try at this piece. */
  fault?: {readonly kind: 'place' | 'keys'; readonly needed: readonly Key[]};
}

interface Round extends State {
  readonly progress: Progress;
  lastPress?: GameAction;
}

function targetsFor(rules: Rules, seed: number): Piece[] {
  const random = seededRandom(seed);
  const kinds = [seed, seed + 1].flatMap(each => newBag(each, []).coming);
  return kinds.map(kind => {
    const drops = routesFrom(rules, [], entered(rules, [], kind)!).filter(
      ({moves}) => !moves.includes(UserAction.SoftDrop),
    );
    return drops[randomBelow(random, drops.length)].place.piece;
  });
}

/** Judges the piece that is about to drop, and has it come again if need be. */
function judge(round: Round, target: Piece): void {
  const {rules, falling, progress, bag} = round;
  const needed = keysNeeded(rules, [], target)!;
  const isThere =
    footprintOf(landed([], falling.piece)) === footprintOf(target);
  if (isThere && falling.presses <= needed.length) {
    progress.placed++;
    progress.fault = undefined;
  } else {
    if (!progress.fault) progress.repeated++;
    progress.fault = {kind: isThere ? 'keys' : 'place', needed};
    bag.coming.unshift(target.kind);
  }
}

/**
 * A finger's drag, and a key held in a terminal, come as a run of taps. Where
 * the player `hasRuns`, such a run counts as one key.
 */
export function finesseDrill(
  seed: number,
  handling: Handling,
  hasRuns: boolean,
): Setup {
  const rules = withoutHold(handling);
  const targets = targetsFor(rules, seed);
  const input = (round: Round, input: Input): void => {
    const {action, edge} = input;
    const isDrop = edge === 'press' && action === UserAction.Down;
    if (isDrop) judge(round, targets[round.progress.placed]);
    ENGINE.input(round, input);
    if (edge !== 'press') return;
    if (isDrop) setSquares(round, []);
    if (hasRuns && isShift(action) && action === round.lastPress)
      round.falling.presses--;
    round.lastPress = action;
  };
  const see = ({progress}: Round): Progress => progress;
  const base: Mode = modeFor(rules);
  const engine = {...base.engine, input, see};
  const left = ({progress}: Round): number => ROUND - progress.placed;
  return drillOf<Round>(
    {...base, engine},
    {
      create: () => ({
        ...stateAt(rules, {board: [], pieces: ''}),
        bag: newBag(
          seed,
          targets.map(({kind}) => kind),
        ),
        progress: {placed: 0, repeated: 0},
      }),
      outcome: round => (left(round) === 0 ? 'won' : undefined),
      left,
      field(round, field) {
        const target = targets.at(round.progress.placed);
        if (!target) return settled(round, {...field, queue: []});
        // A ghost beside the target would be taken for it.
        const marks = pointsOf(target).map((at): Mark => ({
          ...at,
          kind: 'hint',
        }));
        return {...field, marks, queue: field.queue?.slice(0, left(round) - 1)};
      },
      solution: [],
    },
  );
}
