import {Cell} from '../core/cell.ts';
import type {Grid} from '../core/grid.ts';
import type {Heading, Place} from './geometry.ts';
import type {Pace, Rules, Start} from './rules.ts';
import {
  type MutableTerrain,
  link,
  put,
  type Terrain,
  unlink,
} from './terrain.ts';

export interface Crash {
  readonly cause: 'wall' | 'snake' | 'bomb' | 'forfeit';
  /** What was hit, or the head itself at the edge of the field. */
  readonly place: Place;
}

export interface Snake {
  readonly player: number;
  /** How it began the round. */
  readonly start: Start;
  /** With the one that it is on. At 0 it is out of the round. */
  lives: number;
  head: Place;
  tail: Place;
  /** Its whole length, of which `length - covered` is coiled under the tail. */
  length: number;
  /** How many cells of the field it covers. */
  covered: number;
  heading: Heading;
  /** The headings of the coming steps. */
  readonly turns: Heading[];
  eaten: number;
  /** The game time of its last step, and of its next step or its respawn. */
  steppedAt: number;
  due: number;
  boosting: boolean;
  /** Set while it is stopped. */
  crash?: Crash;
}

const SKINS = [
  {head: Cell.Head, body: Cell.Body},
  {head: Cell.RivalHead, body: Cell.RivalBody},
  {head: Cell.ThirdHead, body: Cell.ThirdBody},
  {head: Cell.FourthHead, body: Cell.FourthBody},
] as const;

/** How each player's snake looks. */
export const EMBLEMS: readonly Grid[] = SKINS.map(({head, body}) => ({
  width: 3,
  height: 1,
  cells: Uint8Array.of(body, body, head),
}));

type Entrant = Pick<Snake, 'player' | 'start' | 'lives'> & Pick<Start, 'body'>;

/** Lays a snake on the terrain, as if it had just stepped at `time`. */
export function hatch(
  terrain: MutableTerrain,
  rules: Rules,
  {player, start, lives, body}: Entrant,
  time: number,
): Snake {
  const [tail, ...rest] = body.toReversed();
  const snake: Snake = {
    player,
    start,
    lives,
    head: tail,
    tail,
    length: rules.length,
    covered: 1,
    heading: start.heading,
    turns: [],
    eaten: 0,
    steppedAt: time,
    due: time + rules.paces[0].interval,
    boosting: false,
  };
  put(terrain, tail, SKINS[player].head);
  for (const place of rest) pushHead(terrain, snake, place);
  return snake;
}

export function pushHead(
  terrain: MutableTerrain,
  snake: Snake,
  place: Place,
): void {
  const skin = SKINS[snake.player];
  if (snake.covered > 0) {
    put(terrain, snake.head, skin.body);
    link(terrain, snake.head, place);
  } else {
    snake.tail = place;
  }
  put(terrain, place, skin.head);
  snake.head = place;
  snake.covered++;
}

export function pullTail(terrain: MutableTerrain, snake: Snake): void {
  put(terrain, snake.tail, Cell.Empty);
  snake.covered--;
  if (snake.covered > 0) snake.tail = unlink(terrain, snake.tail);
}

/** The places that a snake covers, head first. */
export function bodyOf(
  {links}: Terrain,
  snake: Pick<Snake, 'tail' | 'covered'>,
): Place[] {
  const body = [snake.tail];
  while (body.length < snake.covered) body.push(links[body[body.length - 1]]);
  return body.reverse();
}

export function paceOf({paces}: Rules, {eaten}: Pick<Snake, 'eaten'>): Pace {
  return paces[Math.min(eaten, paces.length - 1)];
}
