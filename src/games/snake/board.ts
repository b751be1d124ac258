import {Cell} from '../core/cell.ts';
import type {Grid} from '../core/grid.ts';
import {type Random, randomBelow} from '../core/random.ts';
import {Join} from '../core/scene.ts';
import {OUTSIDE, type Place, type Shape, wayTo} from './geometry.ts';
import {opposite} from './heading.ts';

/** What is on the field, and how the snakes lie. */
export interface Terrain extends Grid, Shape {
  /** For each place that a body covers, the next one towards its head. */
  readonly links: Uint16Array;
}

/** A terrain that lists its empty places, so that none is ever searched for. */
export interface Board extends Terrain {
  /** The empty places come first, in no order. */
  readonly vacancies: Uint16Array;
  /** For each empty place, where it is in `vacancies`. */
  readonly slots: Uint16Array;
  vacant: number;
  /** Each place's `Join`s, kept up at every step so that a scene only copies. */
  readonly joins: Uint8Array;
}

export function emptyBoard({width, height, wraps}: Shape): Board {
  const area = width * height;
  const places = new Uint16Array(area).map((_, place) => place);
  return {
    width,
    height,
    wraps,
    cells: new Uint8Array(area),
    links: new Uint16Array(area),
    vacancies: places,
    slots: places.slice(),
    vacant: area,
    joins: new Uint8Array(area),
  };
}

/** What a place holds. The edge of the field counts as a wall. */
export function contentOf({cells}: Grid, place: Place): Cell {
  return place === OUTSIDE ? Cell.Wall : cells[place];
}

/** Whether a head can enter a cell as it is now. */
export function isOpen(cell: Cell): boolean {
  return cell === Cell.Empty || cell === Cell.Apple;
}

export function put(board: Board, place: Place, cell: Cell): void {
  const {cells, vacancies, slots} = board;
  const wasEmpty = cells[place] === Cell.Empty;
  cells[place] = cell;
  if (wasEmpty === (cell === Cell.Empty)) return;
  if (wasEmpty) {
    const last = vacancies[--board.vacant];
    vacancies[slots[place]] = last;
    slots[last] = slots[place];
  } else {
    vacancies[board.vacant] = place;
    slots[place] = board.vacant++;
  }
}

/** By `Heading`. */
const JOINS = [Join.Up, Join.Right, Join.Down, Join.Left] as const;

/** Makes a neighbour of `from` the next place of the same body. */
export function link(board: Board, from: Place, to: Place): void {
  const way = wayTo(board, from, to);
  board.links[from] = to;
  board.joins[from] |= JOINS[way];
  board.joins[to] |= JOINS[opposite(way)];
}

/** Parts the last place of a body from the rest, and returns the next. */
export function unlink(board: Board, tail: Place): Place {
  const next = board.links[tail];
  board.joins[tail] = 0;
  board.joins[next] &= ~JOINS[wayTo(board, next, tail)];
  return next;
}

/** Any empty place, each as likely as another. There must be one. */
export function randomVacancy(board: Board, random: Random): Place {
  return board.vacancies[randomBelow(random, board.vacant)];
}
