/** @fileoverview A Tetris position to solve, in which no piece falls by itself. */

import {type GameAction, UserAction} from '../core/actions.ts';
import {emptyGrid} from '../core/grid.ts';
import type {Mode} from '../core/mode.ts';
import type {Decision} from '../core/pilot.ts';
import type {Field} from '../core/scene.ts';
import type {Setup} from '../core/setup.ts';
import {modeNamed} from '../modes.ts';
import {CLASSIC_CONTROLS, MODERN_CONTROLS} from '../tetris/controls.ts';
import {newState} from '../tetris/new_state.ts';
import {kindNamed} from '../tetris/pieces.ts';
import {MARATHON, CORRECTIONS} from '../tetris/rule_sets.ts';
import type {Handling, Rules} from '../tetris/rules.ts';
import {setSquares} from '../tetris/squares.ts';
import {HEIGHT} from '../tetris/stack.ts';
import type {State} from '../tetris/state.ts';
import {settledIn} from '../tetris/view.ts';
import {drillOf} from './drill.ts';
import {cellsOf, type TetrisPosition} from './tetris_position.ts';

/** Milliseconds between a solution's keys, and between the rows of its soft drop. */
const KEY_TIME = 450;
const ROW_TIME = 40;

/** The signs in which a solution is written. A soft drop goes all the way down. */
export const KEYS: Readonly<Record<string, GameAction>> = {
  '<': UserAction.Left,
  '>': UserAction.Right,
  r: UserAction.Action,
  l: UserAction.RotateBack,
  h: UserAction.RotateHalf,
  c: UserAction.HoldPiece,
  v: UserAction.SoftDrop,
  '!': UserAction.Down,
};

/** The modern rules, less Hold, which would bring in pieces that are not given. */
export function withoutHold(handling: Handling): Rules {
  const actions = MARATHON.actions.filter(
    action => action !== UserAction.HoldPiece,
  );
  return {...MARATHON, ...CORRECTIONS, actions, handling};
}

/** Zen, with the keys of the game that has these rules. */
export function modeFor({actions}: Rules): Mode {
  const isModern = actions.includes(UserAction.RotateBack);
  const {name, players} = isModern ? MODERN_CONTROLS : CLASSIC_CONTROLS;
  const controls = {
    name,
    players: [players[0].filter(({action}) => actions.includes(action))],
  };
  return {...modeNamed('tetris-zen'), controls: () => controls};
}

export function stateAt(rules: Rules, position: TetrisPosition): State {
  const {board, pieces, held = ''} = position;
  const still: Rules = {
    ...rules,
    actions: rules.actions.filter(action => action !== UserAction.Undo),
    weightless: true,
    blink: 0,
    timeLimit: Infinity,
    attacks: false,
    digs: false,
    forgiving: false,
  };
  const state = newState(still, 0, {pieces, board: []});
  setSquares(state, board.toReversed().map(cellsOf));
  state.held = kindNamed(held);
  return state;
}

function decisionsFor(action: GameAction): Decision[] {
  const pause = {taps: [], wait: KEY_TIME};
  const rows = action === UserAction.SoftDrop ? HEIGHT : 1;
  return [pause, ...Array(rows).fill({taps: [action], wait: ROW_TIME})];
}

/** Once the last piece is down, none follows it on to the field. */
export function settled({colours}: State, field: Field): Field {
  const above = field.above && emptyGrid(field.above);
  return {...field, grid: settledIn(colours), above, marks: []};
}

interface TetrisTask extends TetrisPosition {
  /** How many of the pieces are to be placed. */
  readonly count: number;
  /** A solution, in the signs of `KEYS`. */
  readonly way: string;
  isSolved(state: State): boolean;
}

export function tetrisDrill(rules: Rules, task: TetrisTask): Setup {
  const {pieces, held, count, way, isSolved} = task;
  const left = ({tally}: State): number => count - tally.pieces;
  const outcome = (state: State): 'won' | 'lost' | undefined => {
    if (isSolved(state)) return 'won';
    return left(state) > 0 ? undefined : 'lost';
  };
  return drillOf<State>(modeFor(rules), {
    create: () => stateAt(rules, task),
    outcome,
    left,
    field(state, field) {
      const drawn = state.tally.pieces + 1 + Number(!held && !!state.held);
      const toCome = Math.max(pieces.length - drawn, 0);
      const given = {...field, queue: field.queue?.slice(0, toCome)};
      return outcome(state) ? settled(state, given) : given;
    },
    solution: [...way].flatMap(sign => decisionsFor(KEYS[sign])),
  });
}
