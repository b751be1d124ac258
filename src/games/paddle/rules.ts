import type {GameAction} from '../core/actions.ts';
import {Cell} from '../core/cell.ts';
import {emit} from '../core/events.ts';
import {type Grid, type Point, setCell} from '../core/grid.ts';
import {fire} from '../core/machine.ts';
import {randomBelow} from '../core/random.ts';
import {cellsOf, clamp, find, paint, WIDTH} from '../handheld/field.ts';
import {
  byLevel,
  crash,
  explode,
  type Game,
  isSafe,
  nextStage,
} from '../handheld/game.ts';
import type {Rules} from '../handheld/rules.ts';
import {sideOf, SIDES, UP_OR_ACTION} from '../handheld/ways.ts';
import {type Angle, ANGLES, fly, nextPlace, turnAtEdges} from './ball.ts';
import {createPilot} from './pilot.ts';
import {PADDLE_ROW, PADDLE_WIDTH, type Rally, TRANSITIONS} from './state.ts';
import {wallOf} from './walls.ts';

const SERVE_WAIT = 3000;
const BRICK_POINTS = 10;
/** After this many returns that break nothing, a brick drops out by itself. */
const IDLE_RETURNS = 3;
/** By the ball's distance from the paddle's middle; the last is its corner. */
const REBOUNDS: readonly Angle[] = ['steep', 'diagonal', 'shallow'];

function stepTime(game: Game): number {
  return Math.round(10_000 / byLevel(game, 110, 230));
}

function newBall(game: Game, paddle: number): Pick<Rally, 'ball' | 'stepAt'> {
  const x = paddle + 1 + randomBelow(game.random, 2);
  return {
    ball: {x, y: PADDLE_ROW - 1, dx: 1, dy: 1, angle: 'steep', steps: 0},
    stepAt: game.time + SERVE_WAIT,
  };
}

export function newRally(game: Game<never>): Rally {
  const paddle = (WIDTH - PADDLE_WIDTH) / 2;
  const bricks = wallOf(game.stage);
  return {...game, bricks, paddle, idleReturns: 0, ...newBall(game, paddle)};
}

function restart(rally: Rally): void {
  Object.assign(rally, newBall(rally, rally.paddle));
}

function remove(rally: Rally, brick: Point): void {
  setCell(rally.bricks, brick, Cell.Empty);
  explode(rally, brick, 'spark');
  emit(rally.events, 'hit', 0);
  rally.idleReturns = 0;
}

/** Sends a ball that is about to land back up, if the paddle is there. */
function rebound(rally: Rally): void {
  const {ball, paddle} = rally;
  const isOver = (x: number): boolean =>
    x >= paddle && x < paddle + PADDLE_WIDTH;
  if (isOver(ball.x) || isOver(ball.x + ball.dx)) {
    const offset = ball.x - paddle - (PADDLE_WIDTH - 1) / 2;
    ball.angle = REBOUNDS[Math.floor(Math.abs(offset))];
    ball.dx = Math.sign(offset);
  } else if (!isSafe(rally)) {
    return;
  }
  ball.dy = -1;
  ball.steps = 0;
  emit(rally.events, 'turn', 0);
  if (rally.idleReturns++ === IDLE_RETURNS) {
    remove(rally, find(rally.bricks, Cell.Brick).at(-1)!);
  }
}

function tick(rally: Rally): void {
  const {ball, bricks} = rally;
  if (rally.phase === 'serving') fire(TRANSITIONS, rally, 'serve');
  turnAtEdges(ball);
  if (nextPlace(ball).y === PADDLE_ROW) rebound(rally);
  for (const brick of fly(ball, bricks)) {
    remove(rally, brick);
    rally.score += BRICK_POINTS;
  }
  const isHurried = UP_OR_ACTION.some(action => rally.held.includes(action));
  const percent = ANGLES[ball.angle].time / (isHurried ? 2 : 1);
  rally.stepAt = rally.time + Math.round((stepTime(rally) * percent) / 100);
  if (!bricks.cells.includes(Cell.Brick)) {
    fire(TRANSITIONS, rally, 'clear');
    nextStage(rally);
    rally.bricks = wallOf(rally.stage);
    restart(rally);
  } else if (ball.y === PADDLE_ROW) {
    crash(rally, ball, 'missed');
  }
}

function act(rally: Rally, action: GameAction): void {
  const {paddle, phase} = rally;
  rally.paddle = clamp(paddle + sideOf(action), 0, WIDTH - PADDLE_WIDTH);
  if (phase !== 'serving') return;
  rally.ball.x += rally.paddle - paddle;
  if (sideOf(action) === 0) tick(rally);
}

function draw({bricks, paddle, ball}: Rally, grid: Grid): void {
  grid.cells.set(bricks.cells);
  const sprite = ['#'.repeat(PADDLE_WIDTH)];
  paint(grid, cellsOf(sprite, {x: paddle, y: PADDLE_ROW}), Cell.Player);
  paint(grid, [ball], Cell.Shot);
}

export const RULES: Rules<Rally> = {
  name: 'paddle',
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
};
