import {
  type Direction,
  DIRECTIONS,
  type GameAction,
  UserAction,
} from '../../core/actions.ts';
import {Cell} from '../../core/cell.ts';
import {bigButton} from '../../core/controls.ts';
import {emit} from '../../core/events.ts';
import {emptyGrid, fromSheet, type Grid, type Point} from '../../core/grid.ts';
import {fire} from '../../core/machine.ts';
import {randomBelow, shuffled} from '../../core/random.ts';
import {moved} from '../common/directions.ts';
import {
  cellsOf,
  FIELD,
  HEIGHT,
  isInside,
  isSame,
  paint,
  peek,
  WIDTH,
} from '../common/field.ts';
import {
  byLevel,
  crash,
  explode,
  type Game,
  isSafe,
  levelOf,
  nextStage,
  withLives,
} from '../common/game.ts';
import {defineHandheld, fourWays} from '../common/mode.ts';
import {createPilot} from './pilot.ts';
import {
  aimAt,
  covers,
  distance,
  fits,
  type Tank,
  tankCells,
  turnedRight,
} from './tank.ts';

const TRANSITIONS = withLives({
  fighting: {clear: 'cleared', crash: 'exploding'},
  // The player may have been hit in the same instant as the last enemy.
  cleared: {nextMap: 'fighting', crash: 'exploding'},
});

const TANKS_A_LEVEL = 10;

export interface Enemy extends Tank {
  stepAt: number;
  loadedAt: number;
}

export interface Shot {
  x: number;
  y: number;
  readonly way: Direction;
  readonly isPlayers: boolean;
  stepAt: number;
}

export interface Battle extends Game<'fighting' | 'cleared'> {
  bricks: Grid;
  player: Tank;
  enemies: Enemy[];
  shots: Shot[];
  destroyed: number;
  /** When an enemy may next enter or, once cleared, when the next map comes. */
  entryAt: number;
}

// Driving and shooting. Things move one at a time and a cell at a time, and
// whatever they meet is settled at once, so none passes through another.

const TANK_POINTS = 100;
/** Milliseconds a cell. Enemies' shots are slower, so that they can be dodged. */
const PLAYER_SHOT_TIME = 35;

function tanksOf({player, enemies}: Battle): Tank[] {
  return [player, ...enemies];
}

/** Whether a tank fits at a place. `self` is not in its own way. */
export function hasRoom(battle: Battle, at: Point, self?: Tank): boolean {
  const others = tanksOf(battle).filter(tank => tank !== self);
  return fits(battle.bricks, others, at);
}

function hitTank(battle: Battle, tank: Tank, {isPlayers}: Shot): void {
  const isPlayer = tank === battle.player;
  if (isPlayer === isPlayers) return;
  if (isPlayer) return crash(battle, tank, 'shotDown');
  battle.enemies = battle.enemies.filter(enemy => enemy !== tank);
  battle.score += TANK_POINTS;
  battle.destroyed++;
  explode(battle, tank, 'small');
  emit(battle.events, 'clear', 0);
}

/** Ends a shot, if it has met anything. */
function land(battle: Battle, shot: Shot): void {
  const other = battle.shots.find(each => each !== shot && isSame(each, shot));
  const tank = tanksOf(battle).find(each => covers(each, shot));
  if (tank) {
    hitTank(battle, tank, shot);
  } else if (other) {
    explode(battle, shot, 'spark');
    emit(battle.events, 'hit');
  } else if (peek(battle.bricks, shot) === Cell.Brick) {
    // The breach is as wide as a tank.
    const breach = [-1, 0, 1].map(by => moved(shot, turnedRight(shot.way), by));
    paint(battle.bricks, breach, Cell.Empty);
    explode(battle, shot, 'spark');
    emit(battle.events, 'hit');
  } else if (isInside(shot)) {
    return;
  }
  battle.shots = battle.shots.filter(each => each !== shot && each !== other);
}

function fly(battle: Battle, shot: Shot): void {
  const stepTime = shot.isPlayers ? PLAYER_SHOT_TIME : byLevel(battle, 130, 70);
  Object.assign(shot, moved(shot, shot.way), {stepAt: battle.time + stepTime});
  land(battle, shot);
}

function shoot(battle: Battle, tank: Tank): void {
  const isPlayers = tank === battle.player;
  const shot = {...moved(tank, tank.way), way: tank.way, isPlayers, stepAt: 0};
  battle.shots.push(shot);
  if (isPlayers) emit(battle.events, 'shot', 0);
  fly(battle, shot);
}

/** Moves a tank a cell forwards. Returns whether there was room. */
function drive(battle: Battle, tank: Tank): boolean {
  const to = moved(tank, tank.way);
  if (!hasRoom(battle, to, tank)) return false;
  Object.assign(tank, to);
  for (const shot of battle.shots) if (covers(tank, shot)) land(battle, shot);
  return true;
}

// Where enemy tanks enter, and how they hunt.

const CORNERS: readonly Point[] = [
  {x: 1, y: 1},
  {x: WIDTH - 2, y: 1},
  {x: 1, y: HEIGHT - 2},
  {x: WIDTH - 2, y: HEIGHT - 2},
];
/** No tank enters nearer to the player than this. */
const ENTRY_DISTANCE = 7;
/** Milliseconds for which a tank that has entered does nothing. */
const ENTRY_WAIT = 600;

/** Milliseconds between an enemy's acts: a turn, a move or a shot. */
function stepTime(game: Game): number {
  return byLevel(game, 520, 260);
}

function enter(battle: Battle): void {
  const {time, player, enemies, shots, destroyed} = battle;
  battle.entryAt = time + byLevel(battle, 2600, 1300);
  const left = TANKS_A_LEVEL - (destroyed % TANKS_A_LEVEL);
  if (enemies.length >= Math.min(left, levelOf(battle) < 3 ? 2 : 3)) return;
  const corner = shuffled(battle.random, CORNERS).find(
    at =>
      distance(at, player) >= ENTRY_DISTANCE &&
      hasRoom(battle, at) &&
      !shots.some(shot => covers(at, shot)),
  );
  if (!corner) return;
  const way = corner.y === 1 ? UserAction.Down : UserAction.Up;
  enemies.push({...corner, way, stepAt: time + ENTRY_WAIT, loadedAt: 0});
}

function chance({random}: Game, percent: number): boolean {
  return randomBelow(random, 100) < percent;
}

/** Any way that is open; when it hunts, the one that leads nearest the player. */
function chooseWay(battle: Battle, enemy: Enemy): Direction {
  const {player} = battle;
  const ways = shuffled(battle.random, DIRECTIONS);
  const gap = (way: Direction): number => {
    const {x, y} = moved(enemy, way);
    return Math.abs(x - player.x) + Math.abs(y - player.y);
  };
  if (chance(battle, byLevel(battle, 50, 85))) {
    return ways.sort((a, b) => gap(a) - gap(b))[0];
  }
  return ways.find(way => hasRoom(battle, moved(enemy, way), enemy)) ?? ways[0];
}

/** A turn takes a whole step, which is the player's warning of a shot. */
function hunt(battle: Battle, enemy: Enemy): void {
  const {time} = battle;
  enemy.stepAt = time + stepTime(battle);
  const aim = aimAt(enemy, battle.player);
  const isLoaded = time >= enemy.loadedAt && !isSafe(battle);
  const isWalled =
    peek(battle.bricks, moved(enemy, enemy.way, 2)) === Cell.Brick;
  if (isLoaded && (aim === enemy.way || isWalled || chance(battle, 8))) {
    enemy.loadedAt = time + byLevel(battle, 2200, 1100);
    shoot(battle, enemy);
  } else if (isLoaded && aim && chance(battle, byLevel(battle, 50, 90))) {
    enemy.way = aim;
  } else if (chance(battle, 20) || !drive(battle, enemy)) {
    enemy.way = chooseWay(battle, enemy);
  }
}

/**
 * The upper half of each map, below the rows in which enemies enter. The lower
 * half is the same, turned round. The player's start is free in all.
 */
const MAPS = `
  .......... .......... .......... ....##.... .......... ...#...... .......... ...####... .......... ###....###
  .......... ###....... ...####... ....##.... ##......## ...#...... ########## .......... #..#..#..# ..........
  ....##.... ###....... .......... ....##.... ##......## ...####... .......... .......... .......... ...####...
  ....##.... .......... .......... .......... .......... .......... .......... ##......## .......... ..........
  .......... .......... .......... .......... ....##.... .......... .......... .......... ...#..#... ..........
  .......... .......... .......... .......... .......... .......... .......... .......... .......... ..........
  .......... .......... ##......## #........# .......... ##........ .......... #........# #........# ##......##`;
const TOP_ROW = 3;

/** The map of a stage. After the last, they come round again. */
export function mapOf(stage: number): Grid {
  const grid = emptyGrid(FIELD);
  const upper = cellsOf(fromSheet(MAPS, stage - 1), {x: 0, y: TOP_ROW});
  const lower = upper.map(({x, y}) => ({x: WIDTH - 1 - x, y: HEIGHT - 1 - y}));
  paint(grid, [...upper, ...lower], Cell.Brick);
  return grid;
}

/** Milliseconds for which the field has no enemy, before the next or a new map. */
const LULL = 900;

function opening(
  game: Game,
): Pick<Battle, 'bricks' | 'player' | 'enemies' | 'shots' | 'entryAt'> {
  const player = {x: 4, y: 10, way: UserAction.Up} as const;
  return {
    bricks: mapOf(game.stage),
    player,
    enemies: [],
    shots: [],
    entryAt: game.time + LULL,
  };
}

function restart(battle: Battle): void {
  Object.assign(battle, opening(battle));
}

/** Runs `moves`, and ends the map if they took its last tank. */
function fight(battle: Battle, moves: () => void): void {
  const before = battle.destroyed;
  moves();
  if (battle.destroyed === before || battle.enemies.length > 0) return;
  battle.entryAt = battle.time + LULL;
  if (battle.destroyed % TANKS_A_LEVEL !== 0) return;
  nextStage(battle);
  battle.shots = [];
  fire(TRANSITIONS, battle, 'clear');
}

function act(battle: Battle, action: GameAction): void {
  const {player} = battle;
  const way = DIRECTIONS.find(each => each === action);
  if (battle.phase === 'cleared') return;
  fight(battle, () => {
    if (way === undefined) shoot(battle, player);
    else if (way === player.way) drive(battle, player);
    else player.way = way;
  });
}

function deadline({shots, enemies, entryAt}: Battle): number {
  return Math.min(entryAt, ...[...shots, ...enemies].map(({stepAt}) => stepAt));
}

function tick(battle: Battle): void {
  const isDue = ({stepAt}: {stepAt: number}): boolean =>
    stepAt <= battle.time && !battle.crash;
  if (battle.phase === 'cleared') {
    fire(TRANSITIONS, battle, 'nextMap');
    return restart(battle);
  }
  fight(battle, () => {
    for (let shot; (shot = battle.shots.find(isDue));) fly(battle, shot);
    for (let enemy; (enemy = battle.enemies.find(isDue));) hunt(battle, enemy);
  });
  if (battle.entryAt <= battle.time) enter(battle);
}

function draw({bricks, player, enemies, shots}: Battle, grid: Grid): void {
  grid.cells.set(bricks.cells);
  paint(grid, enemies.flatMap(tankCells), Cell.Enemy);
  paint(grid, tankCells(player), Cell.Player);
  paint(grid, shots, Cell.Shot);
}

export const TANKS = defineHandheld({
  id: 'tanks',
  icon: `
    ...#...
    .......
    ...#...
    ##.#.##
    #######
    #######
    ##...##`,
  figures: [{name: 'tanks', format: 'count'}],
  medals: () => [2000, 6000, 10_000],
  controls: fourWays(bigButton('fire', 'repeats')),
  create: (game): Battle => ({...game, ...opening(game), destroyed: 0}),
  transitions: TRANSITIONS,
  paces: [
    {actions: DIRECTIONS, gap: 90, delay: 150},
    {actions: [UserAction.Action], gap: 300, delay: 300},
  ],
  act,
  deadline,
  tick,
  restart,
  draw,
  speed: stepTime,
  stats: ({destroyed}) => ({tanks: destroyed}),
  pilot: createPilot,
});
