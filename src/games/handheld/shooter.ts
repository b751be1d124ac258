import {type GameAction, UserAction} from '../core/actions.ts';
import {Cell} from '../core/cell.ts';
import {bigButton} from '../core/controls.ts';
import {emit} from '../core/events.ts';
import {
  clamp,
  emptyGrid,
  type Grid,
  type Point,
  setCell,
} from '../core/grid.ts';
import {fire} from '../core/machine.ts';
import type {Pilot} from '../core/pilot.ts';
import {randomBelow, shuffled} from '../core/random.ts';
import {sideOf, SIDES, tapsTowards, UP_OR_ACTION} from './common/directions.ts';
import type {Observation} from './common/engine.ts';
import {
  cellsOf,
  FIELD,
  find,
  HEIGHT,
  paint,
  peek,
  WIDTH,
} from './common/field.ts';
import {
  byLevel,
  crash,
  explode,
  type Game,
  isSafe,
  nextStage,
  withLives,
} from './common/game.ts';
import {defineHandheld, sideways} from './common/mode.ts';

/** Only `build` fills rows. The gun works on while they flash. */
const TRANSITIONS = withLives({
  shooting: {fill: 'clearing', crash: 'exploding'},
  clearing: {clear: 'shooting'},
});

/** The row of the gun's barrel, which no brick may reach. */
const GUN_ROW = HEIGHT - 2;

interface Shot {
  readonly x: number;
  y: number;
}

interface Shooter extends Game<'shooting' | 'clearing'> {
  /** A shot adds a brick, rather than breaking one. */
  readonly build: boolean;
  readonly bricks: Grid;
  /** The gun's column. */
  gun: number;
  shots: Shot[];
  cleared: number;
  /** When the shots next move, a row next comes, and full rows vanish. */
  shotsAt: number;
  rowAt: number;
  clearAt: number;
}

// The rows of bricks: how they are dealt, and how they move.

/** While no brick is this far down, rows hurry, so that nobody waits. */
const IDLE_ROW = 5;
const HURRIED_ROW_TIME = 350;

function rowOf({cells}: Grid, y: number): Uint8Array {
  return cells.subarray(y * WIDTH, (y + 1) * WIDTH);
}

function isFull(bricks: Grid, y: number): boolean {
  return !rowOf(bricks, y).includes(Cell.Empty);
}

/** -1 if there are no bricks. */
function lowestRow({cells}: Grid): number {
  return Math.floor(cells.lastIndexOf(Cell.Brick) / WIDTH);
}

/** Milliseconds between rows at this level. */
function rowTime(game: Shooter): number {
  const perMinute = game.build ? byLevel(game, 22, 60) : byLevel(game, 32, 72);
  return Math.round(60_000 / perMinute);
}

function waitForRow(game: Shooter): number {
  const isIdle = lowestRow(game.bricks) < IDLE_ROW;
  return isIdle ? HURRIED_ROW_TIME : rowTime(game);
}

/** Moves every row down, and deals one that takes two to five shots. */
function addRow({bricks, random, build}: Shooter): void {
  bricks.cells.copyWithin(WIDTH, 0);
  const shots = 2 + randomBelow(random, build ? 3 : 4);
  const columns = shuffled(random, [...Array(WIDTH).keys()]);
  columns.forEach((x, index) => {
    const isTarget = index < shots;
    bricks.cells[x] = isTarget === build ? Cell.Empty : Cell.Brick;
  });
}

/** The rows below it move up. */
function removeRow({cells}: Grid, y: number): void {
  cells.copyWithin(y * WIDTH, (y + 1) * WIDTH).fill(Cell.Empty, -WIDTH);
}

const BRICK_POINTS = 10;
const ROW_POINTS = 100;
const ROWS_A_LEVEL = 20;
/** Milliseconds by which a miss brings the next row nearer. */
const MISS_COST = 150;
const FLASH_TIME = 150;

function countRow(game: Shooter): void {
  game.score += ROW_POINTS;
  emit(game.events, 'clear', 0);
  if (++game.cleared % ROWS_A_LEVEL === 0) nextStage(game);
}

function breakBrick(game: Shooter, shot: Shot): void {
  if (shot.y < 0) {
    if (!isSafe(game)) game.rowAt -= MISS_COST;
    return;
  }
  setCell(game.bricks, shot, Cell.Empty);
  explode(game, shot, 'spark');
  game.score += BRICK_POINTS;
  if (rowOf(game.bricks, shot.y).includes(Cell.Brick)) {
    emit(game.events, 'hit', 0);
  } else {
    countRow(game);
  }
}

function addBrick(game: Shooter, {x, y}: Shot): void {
  const {bricks} = game;
  // One shot too many at a row that is already going must not start another.
  if (y + 1 === GUN_ROW || (y >= 0 && isFull(bricks, y))) return;
  setCell(bricks, {x, y: y + 1}, Cell.Brick);
  game.score += BRICK_POINTS;
  emit(game.events, 'hit', 0);
  if (isFull(bricks, y + 1) && game.phase === 'shooting') {
    fire(TRANSITIONS, game, 'fill');
    game.clearAt = game.time + FLASH_TIME;
  }
}

/** Spends the shots that have met a brick or the top, whichever of them moved. */
function strike(game: Shooter): void {
  game.shots = game.shots.filter(shot => {
    if (peek(game.bricks, shot) === Cell.Empty) return true;
    (game.build ? addBrick : breakBrick)(game, shot);
    return false;
  });
}

// The autopilot.

/** Milliseconds after a move, and after a shot: the gun is no faster. */
const MOVE = 60;
const RELOAD = 120;
/** Rows to be shot away never have this many bricks; rows to be filled do. */
const CROWDED = 6;

/** The cells that must be shot, or filled, to be rid of the lowest rows. */
function targets(grid: Grid, isBuilding: boolean): Point[][] {
  const lowest = lowestRow(grid);
  const bricks = find(grid, Cell.Brick).reverse();
  return Array.from({length: WIDTH}, (_, x) => {
    const column = bricks.filter(brick => brick.x === x);
    if (!isBuilding) return column.filter(({y}) => y >= lowest - 1);
    const cells: Point[] = [];
    const top = column[0]?.y ?? -1;
    for (let y = top + 1; y <= lowest; y++) cells.push({x, y});
    return cells;
  });
}

/** Goes to the nearest column that needs more shots than are on their way. */
function createPilot(): Pilot<Observation> {
  let isBuilding = false;

  function plan(grid: Grid): {gun: number; target?: Point} {
    isBuilding ||=
      rowOf(grid, 0).filter(cell => cell === Cell.Brick).length >= CROWDED;
    const gun = find(grid, Cell.Player)[0]?.x ?? 0;
    const shots = find(grid, Cell.Shot);
    const cost = ({x, y}: Point): number =>
      Math.abs(x - gun) - (isBuilding ? 0 : 3 * y);
    const [target] = targets(grid, isBuilding)
      .flatMap((cells, x) => cells[shots.filter(s => s.x === x).length] ?? [])
      .sort((a, b) => cost(a) - cost(b));
    return {gun, target};
  }

  return {
    decide({grid}) {
      const {gun, target} = plan(grid);
      if (target?.x === gun) return {taps: [UserAction.Action], wait: RELOAD};
      return {taps: tapsTowards(gun, target?.x ?? gun), wait: MOVE};
    },
    hint: ({grid}) => [plan(grid).target ?? []].flat(),
  };
}

// The rules.

const GUN = ['.#.', '###'];
/** Milliseconds in which a shot rises a row. */
const SHOT_TIME = 16;
const FIRST_ROWS = 4;
/** The rows that are left after a lost life. */
const KEPT_ROWS = 6;

function newShooter(base: Game<never>, build: boolean): Shooter {
  const game: Shooter = {
    ...base,
    build,
    bricks: emptyGrid(FIELD),
    gun: 4,
    shots: [],
    cleared: 0,
    shotsAt: 0,
    rowAt: 0,
    clearAt: 0,
  };
  for (let row = 0; row < FIRST_ROWS; row++) addRow(game);
  return {...game, rowAt: rowTime(game)};
}

function act(game: Shooter, action: GameAction): void {
  game.gun = clamp(game.gun + sideOf(action), 0, WIDTH - 1);
  if (sideOf(action) !== 0) return;
  if (game.shots.length === 0) game.shotsAt = game.time + SHOT_TIME;
  game.shots.push({x: game.gun, y: GUN_ROW - 1});
  emit(game.events, 'shot', 0);
  strike(game);
}

function descend(game: Shooter): void {
  addRow(game);
  game.rowAt = game.time + waitForRow(game);
  if (lowestRow(game.bricks) < GUN_ROW) return strike(game);
  game.shots = [];
  crash(game, find(game.bricks, Cell.Brick).at(-1)!, 'overrun');
}

function clearFullRows(game: Shooter): void {
  fire(TRANSITIONS, game, 'clear');
  for (let y = GUN_ROW - 1; y >= 0; y--) {
    if (!isFull(game.bricks, y)) continue;
    removeRow(game.bricks, y);
    countRow(game);
  }
}

function deadline({phase, shots, shotsAt, rowAt, clearAt}: Shooter): number {
  const rowsAt = phase === 'clearing' ? clearAt : rowAt;
  return shots.length > 0 ? Math.min(shotsAt, rowsAt) : rowsAt;
}

function tick(game: Shooter): void {
  const {time} = game;
  if (game.shotsAt <= time) {
    game.shotsAt = time + SHOT_TIME;
    for (const shot of game.shots) shot.y--;
    strike(game);
  }
  if (game.phase === 'clearing' && game.clearAt <= time) clearFullRows(game);
  if (game.phase === 'shooting' && game.rowAt <= time) descend(game);
}

function restart(game: Shooter): void {
  game.bricks.cells.fill(Cell.Empty, KEPT_ROWS * WIDTH);
  game.rowAt = game.safeUntil;
}

function draw({bricks, gun, shots}: Shooter, grid: Grid): void {
  grid.cells.set(bricks.cells);
  for (let y = 0; y < GUN_ROW; y++) {
    if (isFull(bricks, y)) rowOf(grid, y).fill(Cell.Blast);
  }
  paint(grid, shots, Cell.Shot);
  paint(grid, cellsOf(GUN, {x: gun - 1, y: GUN_ROW}), Cell.Player);
}

export const SHOOTER = defineHandheld({
  id: 'shooter',
  icon: `
    #######
    ##.#.##
    #.....#
    ...#...
    .......
    ...#...
    ..###..`,
  options: {build: {kind: 'flag', scope: 'rules', default: false}},
  figures: [{name: 'rows', format: 'count'}],
  medals: ({build}) => (build ? undefined : [6000, 16_000, 60_000]),
  controls: sideways(bigButton('fire', 'repeats')),
  create: (game, {build}) => newShooter(game, build),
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
});
