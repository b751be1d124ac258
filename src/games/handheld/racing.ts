import {type GameAction, UserAction} from '../core/actions.ts';
import {Cell} from '../core/cell.ts';
import {bigButton} from '../core/controls.ts';
import {emit} from '../core/events.ts';
import {clamp, type Grid} from '../core/grid.ts';
import {fire} from '../core/machine.ts';
import type {Pilot} from '../core/pilot.ts';
import {randomBelow, shuffled} from '../core/random.ts';
import {sideOf, SIDES, tapsTowards, UP_OR_ACTION} from './common/directions.ts';
import type {Observation} from './common/engine.ts';
import {
  cellsOf,
  find,
  HEIGHT,
  paint,
  type Sprite,
  WIDTH,
} from './common/field.ts';
import {
  byLevel,
  crash,
  type Game,
  isSafe,
  levelOf,
  nextStage,
  withLives,
} from './common/game.ts';
import {defineHandheld, sideways} from './common/mode.ts';

const TRANSITIONS = withLives({
  cruising: {throttle: 'speeding', crash: 'exploding'},
  speeding: {ease: 'cruising', crash: 'exploding'},
});

const LANES = [0, 1, 2];
const CAR: Sprite = ['.#.', '###', '.#.', '#.#'];
const CAR_WIDTH = 3;
const CAR_LENGTH = 4;
/** The row of the player's nose. */
const PLAYER_ROW = 16;

interface Car {
  /** Its top left corner. */
  x: number;
  y: number;
  /** The lane that it is in, or will change to. */
  readonly lane: number;
  /** The player spent some time beside it at less than full throttle. */
  isEased?: boolean;
}

interface Race extends Game<'cruising' | 'speeding'> {
  lane: number;
  cars: Car[];
  /** The cars that come next, and the rows until they do. */
  wave: {readonly cars: Car[]; rows: number};
  /** Rows driven. */
  distance: number;
  passed: number;
  stepAt: number;
  /** A tap keeps the throttle open until then. */
  burstUntil: number;
}

/** Milliseconds a row, without the throttle. */
export function stepTime(game: Game): number {
  return Math.round(10_000 / byLevel(game, 80, 200));
}

export function isAlongside({y}: Car): boolean {
  return Math.abs(y - PLAYER_ROW) < CAR_LENGTH;
}

// Deals traffic that a person always has the time to avoid.

/** Milliseconds that a person needs to react, and for each further tap. */
const REACTION = 250;
const TAP = 150;
/** The levels from which a lone car, and one of a pair, may change lane. */
const SWERVES_FROM = [3, 6];

function rowsIn(game: Game, milliseconds: number): number {
  return Math.ceil(milliseconds / stepTime(game));
}

function freeLanes(cars: readonly Car[]): number[] {
  return LANES.filter(lane => cars.every(car => car.lane !== lane));
}

/** The most lanes that anyone who got by `before` must cross to get by `cars`. */
function lanesToCross(before: readonly Car[], cars: readonly Car[]): number {
  const nearest = (from: number): number =>
    Math.min(...freeLanes(cars).map(to => Math.abs(to - from)));
  return Math.max(...freeLanes(before).map(nearest));
}

function pickCars(game: Game): Car[] {
  const {random} = game;
  const count = randomBelow(random, 100) < byLevel(game, 40, 70) ? 2 : 1;
  const cars = shuffled(random, LANES)
    .slice(0, count)
    .map(lane => ({x: lane * CAR_WIDTH, y: -CAR_LENGTH, lane}));
  // Two cars that are level would look like one thing.
  if (count === 2) cars[1].y -= 2 + randomBelow(random, 2);
  if (levelOf(game) >= SWERVES_FROM[count - 1] && !randomBelow(random, 3)) {
    const [car] = cars;
    const from = shuffled(random, freeLanes(cars)).find(
      lane => Math.abs(lane - car.lane) === 1,
    );
    car.x = (from ?? car.lane) * CAR_WIDTH;
  }
  return cars;
}

/** The wave that follows `before`. It never leaves the same lanes free. */
function nextWave(game: Game, before: readonly Car[]): Race['wave'] {
  let cars = pickCars(game);
  while (lanesToCross(before, cars) === 0) cars = pickCars(game);
  const needed = REACTION + TAP * (lanesToCross(before, cars) - 1);
  const spare = byLevel(game, 300, 40) + randomBelow(game.random, 200);
  const breather = randomBelow(game.random, 8) === 0 ? 700 : 0;
  const last = Math.min(-CAR_LENGTH, ...before.map(({y}) => y));
  const alongside = CAR_LENGTH - last - 1;
  return {cars, rows: alongside + rowsIn(game, needed + spare + breather)};
}

/** Which way a car is about to change lane: -1, 1, or 0 for neither. */
function signalOf({x, lane}: Car): number {
  return Math.sign(lane * CAR_WIDTH - x);
}

/** Moves a car on a row. A change of lane ends in time to react to it. */
function drive(game: Game, car: Car): void {
  const settled = PLAYER_ROW - CAR_LENGTH - rowsIn(game, REACTION + TAP);
  car.y++;
  if (car.y > settled - CAR_WIDTH) car.x += signalOf(car);
}

// The autopilot.

/** Milliseconds between its looks at the field. */
const LOOK = 60;

function laneOf(x: number): number {
  return Math.floor(x / CAR_WIDTH);
}

/** The lane that it is in, the one to be in, and the clear rows ahead of it. */
function plan(grid: Grid): {lane: number; best: number; room: number} {
  const lane = laneOf(find(grid, Cell.Player)[0]?.x ?? 0);
  const rooms = LANES.map(() => Infinity);
  for (const {x, y} of [...find(grid, Cell.Enemy), ...find(grid, Cell.Shot)]) {
    rooms[laneOf(x)] = Math.min(rooms[laneOf(x)], PLAYER_ROW - 1 - y);
  }
  let best = lane;
  for (const side of [-1, 1]) {
    // With a row to spare, as the traffic moves on while it steers.
    for (let next = lane + side; rooms[next] > 0; next += side) {
      if (rooms[next] > rooms[best] + CAR_LENGTH) best = next;
    }
  }
  return {lane, best, room: rooms[lane]};
}

/** Makes for the longest clear lane, and speeds while its own is empty. */
const PILOT: Pilot<Observation> = {
  decide({grid}) {
    const {lane, best, room} = plan(grid);
    const isClear = room === Infinity;
    const taps = isClear
      ? ([UserAction.Action] as const)
      : tapsTowards(lane, best);
    return {taps, wait: LOOK};
  },
  hint: ({grid}) =>
    cellsOf(CAR, {x: plan(grid).best * CAR_WIDTH, y: PLAYER_ROW}),
};

// The rules.

const CARS_A_LEVEL = 20;
/** Milliseconds of throttle for a tap: about a terminal's wait for key repeat. */
const BURST = 400;
/** Milliseconds of empty road, in which to find the keys. */
const LEAD_IN = 1000;
/** Rows after which the kerb's pattern repeats. */
const KERB = 5;

function emptyRoad(game: Game): Pick<Race, 'cars' | 'wave' | 'stepAt'> {
  const wave = {...nextWave(game, []), rows: 1};
  return {cars: [], wave, stepAt: game.time + stepTime(game)};
}

function newRace(game: Game<never>): Race {
  const start = {lane: 1, distance: 0, passed: 0, burstUntil: 0};
  return {...game, ...start, ...emptyRoad(game), safeUntil: LEAD_IN};
}

function collide(race: Race): void {
  const car = race.cars.find(car => car.lane === race.lane && isAlongside(car));
  if (!car) return;
  const y = Math.floor((car.y + PLAYER_ROW + CAR_LENGTH - 1) / 2);
  crash(race, {x: car.x + 1, y}, 'collision');
}

function act(race: Race, action: GameAction): void {
  if (sideOf(action) === 0) {
    race.burstUntil = race.time + BURST;
    return;
  }
  const lane = clamp(race.lane + sideOf(action), 0, LANES.length - 1);
  if (lane !== race.lane) emit(race.events, 'turn', 0);
  race.lane = lane;
  collide(race);
}

function followThrottle(race: Race): void {
  const isOpen =
    race.time < race.burstUntil ||
    UP_OR_ACTION.some(action => race.held.includes(action));
  if (isOpen !== (race.phase === 'speeding')) {
    fire(TRANSITIONS, race, isOpen ? 'throttle' : 'ease');
  }
}

function countPassed(race: Race): void {
  const passed = race.cars.filter(({y}) => y >= HEIGHT);
  race.cars = race.cars.filter(({y}) => y < HEIGHT);
  if (passed.some(({isEased}) => !isEased)) emit(race.events, 'eat', 0);
  for (const {isEased} of passed) {
    race.score += isEased ? 1 : 2;
    if (++race.passed % CARS_A_LEVEL === 0) nextStage(race);
  }
}

function tick(race: Race): void {
  race.distance++;
  if (!isSafe(race) && --race.wave.rows === 0) {
    race.cars.push(...race.wave.cars);
    race.wave = nextWave(race, race.wave.cars);
  }
  for (const car of race.cars) {
    if (isAlongside(car) && race.phase === 'cruising') car.isEased = true;
    drive(race, car);
  }
  countPassed(race);
  collide(race);
  followThrottle(race);
  const share = race.phase === 'speeding' ? 0.5 : 1;
  race.stepAt = race.time + Math.ceil(stepTime(race) * share);
}

function draw({cars, lane, distance}: Race, grid: Grid): void {
  for (let y = (distance % KERB) - KERB; y < HEIGHT; y += KERB) {
    paint(grid, cellsOf(['#', '#', '#'], {x: WIDTH - 1, y}), Cell.Wall);
  }
  for (const car of cars) {
    paint(grid, cellsOf(CAR, car), Cell.Enemy);
    if (signalOf(car) === 0) continue;
    const lamp = {x: car.x + 1 + 2 * signalOf(car), y: car.y + CAR_LENGTH - 1};
    paint(grid, [lamp], Cell.Shot);
  }
  paint(grid, cellsOf(CAR, {x: lane * CAR_WIDTH, y: PLAYER_ROW}), Cell.Player);
}

export const RACING = defineHandheld({
  id: 'racing',
  icon: `
    #.....#
    #..#..#
    ..###..
    #..#..#
    #.#.#.#
    .......
    #.....#`,
  figures: [{name: 'cars', format: 'count'}],
  medals: () => [60, 220, 1400],
  controls: sideways(bigButton('throttle', 'boosts')),
  create: newRace,
  transitions: TRANSITIONS,
  paces: [
    {actions: SIDES, gap: 40, delay: 220},
    {actions: UP_OR_ACTION, gap: 1, delay: Infinity},
  ],
  act,
  deadline: ({stepAt}) => stepAt,
  tick,
  restart: race => Object.assign(race, emptyRoad(race)),
  draw,
  speed: stepTime,
  stats: ({passed}) => ({cars: passed}),
  pilot: () => PILOT,
});
