import {DIRECTIONS, type GameAction} from '../core/actions.ts';
import {Cell} from '../core/cell.ts';
import {emit} from '../core/events.ts';
import type {Grid, Point} from '../core/grid.ts';
import {fire} from '../core/machine.ts';
import type {Pilot} from '../core/pilot.ts';
import {randomBelow} from '../core/random.ts';
import {moved} from './common/directions.ts';
import type {Observation} from './common/engine.ts';
import {
  cellsOf,
  find,
  HEIGHT,
  isInside,
  isSame,
  paint,
  peek,
  WIDTH,
} from './common/field.ts';
import {
  byLevel,
  crash,
  type Game,
  levelOf,
  nextStage,
  withLives,
} from './common/game.ts';
import {defineHandheld, fourWays} from './common/mode.ts';

const TRANSITIONS = withLives({
  hopping: {arrive: 'home', crash: 'exploding'},
  home: {setOut: 'hopping'},
});

const START: Point = {x: 4, y: HEIGHT - 1};
/** The columns of the gaps in the top row. Each takes one crossing. */
const BAYS = [1, 3, 5, 7, 9];

interface Crossing extends Game<'hopping' | 'home'> {
  player: Point;
  lanes: Lane[];
  /** The bays that are still free. */
  bays: number[];
  /** The highest row that has been paid for in this crossing. */
  furthest: number;
  /** When the time runs out or, once home, when the next crossing begins. */
  until: number;
  /** Milliseconds that were left when the clock last stopped. */
  timeLeft: number;
  crossings: number;
}

// The roads of each level, and the traffic on them.

interface Lane {
  readonly y: number;
  /** 1 if it drives to the right, else -1. */
  readonly side: number;
  /** Milliseconds a cell. */
  readonly stepTime: number;
  /** A loop of traffic, with `#` for a vehicle. Its start is on the field. */
  loop: string;
  stepAt: number;
}

/** Each level's rows from the top: a lane by the way it drives, or a verge. */
const ROADS = [
  '...<..>..<<..>..<...',
  '...>>..<..>>..<<....',
  '..<>..<<..>>..<>..<.',
  '..>>>..<<..><..<<...',
  '..<<>..>><..<>..>>..',
  '..><>..<<<.>>>..<>..',
  '.<<..>><<..<><..>>>.',
  '.><.<<>>..><>.<<<.>.',
  '.<><.>><<.><><..>><.',
  '.><>.<><>.<<>>.><><.',
];

/** The least milliseconds that a gap takes to go by. */
const GAP_TIME = 1000;

/** Milliseconds a cell in the fastest lanes. */
function fastestStep(game: Game): number {
  return byLevel(game, 380, 200);
}

function turned(loop: string, by: number): string {
  return loop.slice(by) + loop.slice(0, by);
}

/** Fast lanes and slow take turns, so that neighbours' gaps keep meeting. */
function dealLane(game: Game, y: number, side: number): Lane {
  const {random} = game;
  const isSlow = y % 2 === 1;
  const tenths = (isSlow ? 16 : 10) + randomBelow(random, 4);
  const stepTime = Math.round((fastestStep(game) * tenths) / 10);
  const gap = Math.max(byLevel(game, 4, 3), Math.ceil(GAP_TIME / stepTime));
  let loop = '';
  while (loop.length < 2 * WIDTH) {
    loop += '#'.repeat((isSlow ? 3 : 2) + randomBelow(random, 2));
    loop += '.'.repeat(gap + randomBelow(random, 3));
  }
  loop = turned(loop, randomBelow(random, loop.length));
  return {y, side, stepTime, loop, stepAt: game.time + stepTime};
}

function dealLanes(game: Game): Lane[] {
  return [...ROADS[levelOf(game) - 1]].flatMap((sign, y) =>
    sign === '.' ? [] : dealLane(game, y, sign === '>' ? 1 : -1),
  );
}

function drive(lane: Lane): void {
  lane.loop = turned(lane.loop, -lane.side);
  lane.stepAt += lane.stepTime;
}

function vehiclesOf({loop, y}: Lane): Point[] {
  return cellsOf([loop.slice(0, WIDTH)], {x: 0, y});
}

// Learns each lane's way and speed by watching the field.

/** Milliseconds by which it may be wrong about when a lane moves. */
const DOUBT = 70;

interface Row {
  /** `#` for a vehicle. */
  readonly cells: string;
  /** The steps that it was seen to make in one direction. */
  readonly run?: {side: number; steps: number; first: number; last: number};
}

function follow({cells: before, run}: Row, cells: string, time: number): Row {
  if (cells === before) return {cells, run};
  const isRight = cells.slice(1) === before.slice(0, -1);
  const isLeft = cells.slice(0, -1) === before.slice(1);
  if (isRight === isLeft) return {cells};
  const side = isRight ? 1 : -1;
  return run?.side === side
    ? {cells, run: {...run, steps: run.steps + 1, last: time}}
    : {cells, run: {side, steps: 0, first: time, last: time}};
}

class Forecast {
  private rows: Row[] = [];

  watch({grid, time}: Observation): void {
    // Traffic stands still during an explosion, which would spoil the timing.
    if (grid.cells.includes(Cell.Blast)) this.rows = [];
    for (let y = 0; y < HEIGHT; y++) {
      let cells = '';
      for (let x = 0; x < WIDTH; x++) {
        cells += grid.cells[y * WIDTH + x] === Cell.Enemy ? '#' : '.';
      }
      this.rows[y] = follow(this.rows[y] ?? {cells}, cells, time);
    }
  }

  /** Whether a cell is sure to stay free. What is out of sight may be a car. */
  isFree({x, y}: Point, from: number, to: number): boolean {
    const {cells, run} = this.rows[y];
    if (!run?.steps) return !cells.includes('#');
    const stepsBy = (time: number): number =>
      Math.max(
        0,
        Math.floor(((time - run.last) * run.steps) / (run.last - run.first)),
      );
    for (let n = stepsBy(from - DOUBT); n <= stepsBy(to + DOUBT); n++) {
      if (cells[x - run.side * n] !== '.') return false;
    }
    return true;
  }
}

// The autopilot.

const LOOK = 50;
/** Milliseconds between its hops, and how many of them it plans. */
const HOP = 150;
const DEPTH = 7;

interface Route {
  readonly at: Point;
  readonly before?: Route;
  /** The sum of its places' distances from a bay, so that sooner is better. */
  readonly cost: number;
}

function placesOf({at, before}: Route): Point[] {
  return before ? [...placesOf(before), at] : [at];
}

/** Where to be now, and after each hop or wait: the longest safe route. */
function plan(
  forecast: Forecast,
  {grid, time}: Observation,
  hop: number,
): Point[] {
  const [start] = find(grid, Cell.Player);
  if (!start || start.y === 0) return [];
  const bays = BAYS.filter(x => peek(grid, {x, y: 0}) === Cell.Empty);
  const distance = ({x, y}: Point): number => {
    // Until the last road, the middle has the best view both ways.
    const goals = y < 5 ? bays : [4, 5];
    return (
      3 * y +
      Math.min(...goals.map(goal => Math.abs(goal - x))) -
      (y < 5 ? WIDTH : 0)
    );
  };
  let routes: Route[] = [{at: start, cost: 0}];
  for (let hops = 0; hops < DEPTH; hops++) {
    const from = time + hops * hop;
    const reached = new Map<number, Route>();
    for (const before of routes) {
      const ways = before.at.y === 0 ? [] : DIRECTIONS;
      for (const at of [before.at, ...ways.map(way => moved(before.at, way))]) {
        const key = at.y * WIDTH + at.x;
        if (!isInside(at) || reached.has(key)) continue;
        const isOpen =
          at.y === 0
            ? bays.includes(at.x)
            : forecast.isFree(at, from, from + hop);
        if (isOpen)
          reached.set(key, {at, before, cost: before.cost + distance(at)});
      }
    }
    if (reached.size === 0) break;
    routes = [...reached.values()].sort((a, b) => a.cost - b.cost);
  }
  return placesOf(routes[0]);
}

export function createPilot(hop = HOP): Pilot<Observation> {
  const forecast = new Forecast();
  let readyAt = 0;
  return {
    decide(seen) {
      forecast.watch(seen);
      const [from, to] = seen.time < readyAt ? [] : plan(forecast, seen, hop);
      const taps: GameAction[] = DIRECTIONS.filter(
        way => to && isSame(moved(from, way), to),
      );
      if (taps.length > 0) readyAt = seen.time + hop;
      return {taps, wait: LOOK};
    },
    hint(seen) {
      forecast.watch(seen);
      const [from, ...places] = plan(forecast, seen, hop);
      return places.filter(at => !isSame(at, from));
    },
  };
}

// The rules.

const TIME_LIMIT = 30_000;
/** Milliseconds at home, in which a hop too many does no harm. */
const REST = 600;
const ROW_POINTS = 10;
const CROSSING_POINTS = 100;

function newCrossing(game: Game<never>): Crossing {
  return {
    ...game,
    player: START,
    lanes: dealLanes(game),
    bays: [...BAYS],
    furthest: START.y,
    until: TIME_LIMIT,
    timeLeft: TIME_LIMIT,
    crossings: 0,
  };
}

function judge(game: Crossing): void {
  const {player, lanes, time, until} = game;
  game.timeLeft = until - time;
  if (lanes.some(({y, loop}) => y === player.y && loop[player.x] === '#')) {
    crash(game, player, 'runOver');
  } else if (time >= until) {
    crash(game, player, 'tooSlow');
  }
}

function arrive(game: Crossing): void {
  fire(TRANSITIONS, game, 'arrive');
  game.bays = game.bays.filter(x => x !== game.player.x);
  game.score += CROSSING_POINTS;
  game.crossings++;
  game.until = game.time + REST;
  emit(game.events, 'clear', 0);
}

function act(game: Crossing, action: GameAction): void {
  const to = moved(game.player, action);
  const isOpen = to.y === 0 ? game.bays.includes(to.x) : isInside(to);
  if (game.phase === 'home' || !isOpen) return;
  game.player = to;
  emit(game.events, 'turn', 0);
  judge(game);
  if (game.crash || to.y >= game.furthest) return;
  game.furthest = to.y;
  game.score += ROW_POINTS;
  if (to.y === 0) arrive(game);
}

function backToStart(game: Crossing): void {
  game.player = START;
  game.until = game.time + TIME_LIMIT;
}

function setOut(game: Crossing): void {
  fire(TRANSITIONS, game, 'setOut');
  backToStart(game);
  game.furthest = START.y;
  if (game.bays.length > 0) return;
  nextStage(game);
  game.bays = [...BAYS];
  game.lanes = dealLanes(game);
}

function tick(game: Crossing): void {
  for (const lane of game.lanes) if (lane.stepAt <= game.time) drive(lane);
  if (game.phase === 'hopping') judge(game);
  else if (game.time >= game.until) setOut(game);
}

function restart(game: Crossing): void {
  backToStart(game);
  for (const lane of game.lanes) lane.stepAt = game.time + lane.stepTime;
}

function draw({bays, lanes, player}: Crossing, grid: Grid): void {
  grid.cells.fill(Cell.Wall, 0, WIDTH);
  for (const x of BAYS) {
    grid.cells[x] = bays.includes(x) ? Cell.Empty : Cell.Brick;
  }
  paint(grid, lanes.flatMap(vehiclesOf), Cell.Enemy);
  paint(grid, [player], Cell.Player);
}

function stats(game: Crossing): Record<string, number> {
  const {crossings, until, time} = game;
  const isStopped = game.crash || game.player.y === 0;
  return {crossings, timeLeft: isStopped ? game.timeLeft : until - time};
}

export const CROSSING = defineHandheld({
  id: 'crossing',
  icon: `
    #.#.#.#
    .......
    ###..##
    .......
    .###..#
    .......
    ...#...`,
  figures: [{name: 'timeLeft', format: 'clock'}],
  medals: () => [2500, 8500, 27_000],
  controls: fourWays(),
  create: newCrossing,
  transitions: TRANSITIONS,
  // A held arrow hops once: a repeat would run out into the traffic.
  paces: [{actions: DIRECTIONS, gap: 70, delay: Infinity}],
  act,
  deadline: ({lanes, until}) =>
    Math.min(until, ...lanes.map(({stepAt}) => stepAt)),
  tick,
  restart,
  draw,
  speed: fastestStep,
  stats,
  pilot: createPilot,
});
