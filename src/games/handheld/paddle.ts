import {type GameAction, UserAction} from '../core/actions.ts';
import {Cell} from '../core/cell.ts';
import {bigButton} from '../core/controls.ts';
import {emit} from '../core/events.ts';
import {
  clamp,
  emptyGrid,
  fromSheet,
  type Grid,
  type Point,
  setCell,
} from '../core/grid.ts';
import {fire} from '../core/machine.ts';
import type {Pilot} from '../core/pilot.ts';
import {randomBelow} from '../core/random.ts';
import {sideOf, SIDES, tapsTowards, UP_OR_ACTION} from './common/directions.ts';
import type {Observation} from './common/engine.ts';
import {
  cellsOf,
  FIELD,
  find,
  HEIGHT,
  isSame,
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

const TRANSITIONS = withLives({
  serving: {serve: 'rallying'},
  rallying: {clear: 'serving', crash: 'exploding'},
});

const PADDLE_WIDTH = 4;
const PADDLE_ROW = HEIGHT - 1;

interface Paddle extends Game<'serving' | 'rallying'> {
  bricks: Grid;
  /** The column of the paddle's left end. */
  paddle: number;
  ball: Ball;
  /** When the ball next moves, or serves itself. */
  stepAt: number;
  /** Returns since a brick last broke. */
  idleReturns: number;
}

function paddleCells(x: number): Point[] {
  return cellsOf(['#'.repeat(PADDLE_WIDTH)], {x, y: PADDLE_ROW});
}

const WALLS = `
  .......... ....##.... .##....##. ..#....#.. ##..##..## .########. #........# ...####... ########## ##.####.##
  .########. ...####... ####..#### ...#..#... ##..##..## .#......#. ##......## ..######.. .......... ##.####.##
  .########. ..######.. .########. ..######.. ..##..##.. .#.####.#. .##....##. .##.##.##. ########.. ..........
  .......... .########. ..######.. .##.##.##. ..##..##.. .#.####.#. ..##..##.. .########. .......... .###..###.
  .......... .......... ...####... .########. ##..##..## .#......#. #..####..# ..#.##.#.. ..######## .###..###.
  .......... .......... ....##.... .#.#..#.#. ##..##..## .###..###. ##..##..## .#......#. .......... ...####...`;
/** The rows above are free, for a ball that gets behind the wall. */
const TOP_ROW = 3;

/** The wall of a stage. After the last, they come round again. */
export function wallOf(stage: number): Grid {
  const grid = emptyGrid(FIELD);
  const wall = fromSheet(WALLS, stage - 1);
  paint(grid, cellsOf(wall, {x: 0, y: TOP_ROW}), Cell.Brick);
  return grid;
}

// The ball's flight among bricks, one cell at a time.

/**
 * At each angle the ball moves across on one step in `across`, and up or down on
 * one in `along`. `time` is a step's length in percent, which evens its speed.
 */
const ANGLES = {
  steep: {across: 3, along: 1, time: 100},
  diagonal: {across: 1, along: 1, time: 115},
  shallow: {across: 1, along: 2, time: 80},
} as const;

type Angle = keyof typeof ANGLES;

interface Ball {
  x: number;
  y: number;
  /** Each is -1 or 1. */
  dx: number;
  dy: number;
  angle: Angle;
  /** Steps made at this angle. */
  steps: number;
}

/** Where its next step leads, if nothing is in the way. */
function nextPlace({x, y, dx, dy, angle, steps}: Ball): Point {
  const {across, along} = ANGLES[angle];
  return {x: steps % across ? x : x + dx, y: steps % along ? y : y + dy};
}

/** Turns it from the sides and the top of the field. */
function turnAtEdges(ball: Ball): void {
  const {x, y} = nextPlace(ball);
  if (x < 0 || x >= WIDTH) ball.dx *= -1;
  if (y < 0) ball.dy *= -1;
}

/**
 * Moves the ball a step, or turns it from the bricks in its way and returns
 * those. Bricks beside its path count first, so it never slips between two.
 */
export function fly(ball: Ball, bricks: Grid): Point[] {
  turnAtEdges(ball);
  const next = nextPlace(ball);
  const isBrick = (at: Point): boolean => peek(bricks, at) === Cell.Brick;
  const beside = [
    {x: next.x, y: ball.y},
    {x: ball.x, y: next.y},
  ].filter(isBrick);
  const struck = beside.length > 0 ? beside : [next].filter(isBrick);
  if (struck.some(({x}) => x !== ball.x)) ball.dx *= -1;
  if (struck.some(({y}) => y !== ball.y)) ball.dy *= -1;
  if (struck.length === 0) Object.assign(ball, next, {steps: ball.steps + 1});
  return struck;
}

// The autopilot.

/** Milliseconds between its looks at the field. */
const LOOK = 55;
/** How many of the ball's last places its course is judged from. */
const TRAIL = 7;
/** The ball rests on the paddle for this long only before a serve. */
const RESTING = 500;

/** The column in which a falling ball will reach the paddle. */
function landing(trail: readonly Point[]): number {
  const ball = trail.at(-1)!;
  const rows = ball.y - trail[0].y;
  if (rows === 0) return ball.x;
  const moves = trail.slice(1).map(({x}, i) => x - trail[i].x);
  const columns = moves.reduce((sum, move) => sum + Math.abs(move), 0);
  const slope = (Math.sign(moves.findLast(Boolean) ?? 0) * columns) / rows;
  const x = Math.round(ball.x + slope * (PADDLE_ROW - 1 - ball.y));
  const last = WIDTH - 1;
  return last - Math.abs(last - (Math.abs(x) % (2 * last)));
}

/** Where the paddle sends a ball in column `x` towards the lowest brick. */
function stance(grid: Grid, x: number): number {
  const brick = find(grid, Cell.Brick).at(-1)?.x ?? x;
  const reach = Math.abs(brick - x) > 5 ? 1 : 0;
  return clamp(
    x - (brick < x ? 1 - reach : 2 + reach),
    0,
    WIDTH - PADDLE_WIDTH,
  );
}

/** Watches the ball fall, and waits where it will land. */
function createPilot(): Pilot<Observation> {
  let trail: Point[] = [];
  let movedAt = 0;

  function target({grid, time}: Observation): number | undefined {
    const [ball] = find(grid, Cell.Shot);
    if (!ball) return undefined;
    const last = trail.at(-1);
    if (!last || !isSame(ball, last)) {
      const isFalling = last && ball.y >= last.y;
      trail = isFalling ? [...trail, ball].slice(-TRAIL) : [ball];
      movedAt = time;
    }
    const isRising = trail[0].y === ball.y;
    return isRising ? (WIDTH - PADDLE_WIDTH) / 2 : stance(grid, landing(trail));
  }

  return {
    decide(seen) {
      const [paddle] = find(seen.grid, Cell.Player);
      const x = target(seen);
      const taps = paddle ? tapsTowards(paddle.x, x ?? paddle.x) : [];
      if (seen.time - movedAt > RESTING) taps.push(UserAction.Action);
      return {taps, wait: LOOK};
    },
    hint(seen) {
      const x = target(seen);
      return x === undefined ? [] : paddleCells(x);
    },
  };
}

// The rules.

const SERVE_WAIT = 3000;
const BRICK_POINTS = 10;
/** After this many returns that break nothing, a brick drops out by itself. */
const IDLE_RETURNS = 3;
/** By the ball's distance from the paddle's middle; the last is its corner. */
const REBOUNDS: readonly Angle[] = ['steep', 'diagonal', 'shallow'];

function stepTime(game: Game): number {
  return Math.round(10_000 / byLevel(game, 110, 230));
}

function newBall(game: Game, paddle: number): Pick<Paddle, 'ball' | 'stepAt'> {
  const x = paddle + 1 + randomBelow(game.random, 2);
  return {
    ball: {x, y: PADDLE_ROW - 1, dx: 1, dy: 1, angle: 'steep', steps: 0},
    stepAt: game.time + SERVE_WAIT,
  };
}

function newPaddle(game: Game<never>): Paddle {
  const paddle = (WIDTH - PADDLE_WIDTH) / 2;
  const bricks = wallOf(game.stage);
  return {...game, bricks, paddle, idleReturns: 0, ...newBall(game, paddle)};
}

function restart(game: Paddle): void {
  Object.assign(game, newBall(game, game.paddle));
}

function remove(game: Paddle, brick: Point): void {
  setCell(game.bricks, brick, Cell.Empty);
  explode(game, brick, 'spark');
  emit(game.events, 'hit', 0);
  game.idleReturns = 0;
}

/** Sends a ball that is about to land back up, if the paddle is there. */
function rebound(game: Paddle): void {
  const {ball, paddle} = game;
  const isOver = (x: number): boolean =>
    x >= paddle && x < paddle + PADDLE_WIDTH;
  if (isOver(ball.x) || isOver(ball.x + ball.dx)) {
    const offset = ball.x - paddle - (PADDLE_WIDTH - 1) / 2;
    ball.angle = REBOUNDS[Math.floor(Math.abs(offset))];
    ball.dx = Math.sign(offset);
  } else if (!isSafe(game)) {
    return;
  }
  ball.dy = -1;
  ball.steps = 0;
  emit(game.events, 'turn', 0);
  if (game.idleReturns++ === IDLE_RETURNS) {
    remove(game, find(game.bricks, Cell.Brick).at(-1)!);
  }
}

function tick(game: Paddle): void {
  const {ball, bricks} = game;
  if (game.phase === 'serving') fire(TRANSITIONS, game, 'serve');
  turnAtEdges(ball);
  if (nextPlace(ball).y === PADDLE_ROW) rebound(game);
  for (const brick of fly(ball, bricks)) {
    remove(game, brick);
    game.score += BRICK_POINTS;
  }
  const isHurried = UP_OR_ACTION.some(action => game.held.includes(action));
  const percent = ANGLES[ball.angle].time / (isHurried ? 2 : 1);
  game.stepAt = game.time + Math.round((stepTime(game) * percent) / 100);
  if (!bricks.cells.includes(Cell.Brick)) {
    fire(TRANSITIONS, game, 'clear');
    nextStage(game);
    game.bricks = wallOf(game.stage);
    restart(game);
  } else if (ball.y === PADDLE_ROW) {
    crash(game, ball, 'missed');
  }
}

function act(game: Paddle, action: GameAction): void {
  const {paddle, phase} = game;
  game.paddle = clamp(paddle + sideOf(action), 0, WIDTH - PADDLE_WIDTH);
  if (phase !== 'serving') return;
  game.ball.x += game.paddle - paddle;
  if (sideOf(action) === 0) tick(game);
}

function draw({bricks, paddle, ball}: Paddle, grid: Grid): void {
  grid.cells.set(bricks.cells);
  paint(grid, paddleCells(paddle), Cell.Player);
  paint(grid, [ball], Cell.Shot);
}

export const PADDLE = defineHandheld({
  id: 'paddle',
  icon: `
    #######
    ###.###
    .......
    ....#..
    .......
    .......
    .####..`,
  figures: [{name: 'bricks', format: 'count'}],
  medals: () => [300, 1500, 2600],
  controls: sideways(bigButton('serve', 'boosts')),
  create: newPaddle,
  transitions: TRANSITIONS,
  paces: [
    {actions: SIDES, gap: 55, delay: 140},
    {actions: UP_OR_ACTION, gap: 1, delay: Infinity},
  ],
  act,
  deadline: ({stepAt}) => stepAt,
  tick,
  restart,
  draw,
  speed: stepTime,
  stats: ({bricks}) => ({bricks: find(bricks, Cell.Brick).length}),
  pilot: createPilot,
});
