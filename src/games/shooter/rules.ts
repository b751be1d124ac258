import type {GameAction} from '../core/actions.ts';
import {Cell} from '../core/cell.ts';
import {emit} from '../core/events.ts';
import {emptyGrid, type Grid} from '../core/grid.ts';
import {fire} from '../core/machine.ts';
import {cellsOf, clamp, FIELD, find, paint, WIDTH} from '../handheld/field.ts';
import {crash, type Game} from '../handheld/game.ts';
import type {Rules} from '../handheld/rules.ts';
import {sideOf, SIDES, UP_OR_ACTION} from '../handheld/ways.ts';
import {createPilot} from './pilot.ts';
import {
  addRow,
  isFull,
  lowestRow,
  removeRow,
  rowOf,
  rowTime,
  waitForRow,
} from './rows.ts';
import {countRow, strike} from './shots.ts';
import {GUN_ROW, type Siege, TRANSITIONS} from './state.ts';

const GUN = ['.#.', '###'];
/** Milliseconds in which a shot rises a row. */
const SHOT_TIME = 16;
const FIRST_ROWS = 4;
/** The rows that are left after a lost life. */
const KEPT_ROWS = 6;

export function newSiege(game: Game<never>, build: boolean): Siege {
  const siege: Siege = {
    ...game,
    build,
    bricks: emptyGrid(FIELD),
    gun: 4,
    shots: [],
    cleared: 0,
    shotsAt: 0,
    rowAt: 0,
    clearAt: 0,
  };
  for (let row = 0; row < FIRST_ROWS; row++) addRow(siege);
  return {...siege, rowAt: rowTime(siege)};
}

function act(siege: Siege, action: GameAction): void {
  siege.gun = clamp(siege.gun + sideOf(action), 0, WIDTH - 1);
  if (sideOf(action) !== 0) return;
  if (siege.shots.length === 0) siege.shotsAt = siege.time + SHOT_TIME;
  siege.shots.push({x: siege.gun, y: GUN_ROW - 1});
  emit(siege.events, 'shot', 0);
  strike(siege);
}

function descend(siege: Siege): void {
  addRow(siege);
  siege.rowAt = siege.time + waitForRow(siege);
  if (lowestRow(siege.bricks) < GUN_ROW) return strike(siege);
  siege.shots = [];
  crash(siege, find(siege.bricks, Cell.Brick).at(-1)!, 'overrun');
}

function clearFullRows(siege: Siege): void {
  fire(TRANSITIONS, siege, 'clear');
  for (let y = GUN_ROW - 1; y >= 0; y--) {
    if (!isFull(siege.bricks, y)) continue;
    removeRow(siege.bricks, y);
    countRow(siege);
  }
}

function deadline({phase, shots, shotsAt, rowAt, clearAt}: Siege): number {
  const rowsAt = phase === 'clearing' ? clearAt : rowAt;
  return shots.length > 0 ? Math.min(shotsAt, rowsAt) : rowsAt;
}

function tick(siege: Siege): void {
  const {time} = siege;
  if (siege.shotsAt <= time) {
    siege.shotsAt = time + SHOT_TIME;
    for (const shot of siege.shots) shot.y--;
    strike(siege);
  }
  if (siege.phase === 'clearing' && siege.clearAt <= time) clearFullRows(siege);
  if (siege.phase === 'shooting' && siege.rowAt <= time) descend(siege);
}

function restart(siege: Siege): void {
  siege.bricks.cells.fill(Cell.Empty, KEPT_ROWS * WIDTH);
  siege.rowAt = siege.safeUntil;
}

function draw({bricks, gun, shots}: Siege, grid: Grid): void {
  grid.cells.set(bricks.cells);
  for (let y = 0; y < GUN_ROW; y++) {
    if (isFull(bricks, y)) rowOf(grid, y).fill(Cell.Blast);
  }
  paint(grid, shots, Cell.Shot);
  paint(grid, cellsOf(GUN, {x: gun - 1, y: GUN_ROW}), Cell.Player);
}

export const RULES: Rules<Siege> = {
  name: 'shooter',
  transitions: TRANSITIONS,
  paces: [
    {actions: SIDES, gap: 55, delay: 150},
    {actions: UP_OR_ACTION, gap: 120, delay: 200},
  ],
  act,
  deadline,
  tick,
  restart,
  draw,
  speed: rowTime,
  stats: ({cleared}) => ({rows: cleared}),
  pilot: createPilot,
};
