import type {Point, Size} from '../core/grid.ts';

/** Clockwise, so that a turn is an addition. */
export enum Heading {
  Up,
  Right,
  Down,
  Left,
}

export const HEADINGS = [
  Heading.Up,
  Heading.Right,
  Heading.Down,
  Heading.Left,
] as const;

/** By `Heading`, as programs name them. */
export const WAYS = ['up', 'right', 'down', 'left'] as const;

export function rightOf(heading: Heading): Heading {
  return (heading + 1) % HEADINGS.length;
}

export function opposite(heading: Heading): Heading {
  return rightOf(rightOf(heading));
}

export function leftOf(heading: Heading): Heading {
  return rightOf(opposite(heading));
}

/** The three ways that a snake can go on, straight ahead first. */
export function waysOn(heading: Heading): Heading[] {
  return [heading, leftOf(heading), rightOf(heading)];
}

/** A cell of the field by its number, `y * width + x`. */
export type Place = number;

/** Beyond the edge of the field. */
export const OUTSIDE: Place = -1;

export interface Shape extends Size {
  /** Whether leaving by one edge enters by the opposite one. */
  readonly wraps: boolean;
}

export function pointOf({width}: Size, place: Place): Point {
  return {x: place % width, y: Math.floor(place / width)};
}

export function placeOf({width}: Size, {x, y}: Point): Place {
  return y * width + x;
}

export function neighbour(shape: Shape, from: Place, way: Heading): Place {
  const {width, height, wraps} = shape;
  const lastRow = width * (height - 1);
  switch (way) {
    case Heading.Up:
      if (from >= width) return from - width;
      return wraps ? from + lastRow : OUTSIDE;
    case Heading.Down:
      if (from < lastRow) return from + width;
      return wraps ? from - lastRow : OUTSIDE;
    case Heading.Left:
      if (from % width > 0) return from - 1;
      return wraps ? from + width - 1 : OUTSIDE;
    case Heading.Right:
      if (from % width < width - 1) return from + 1;
      return wraps ? from - width + 1 : OUTSIDE;
  }
}

/** The way from a place to its neighbour. */
export function wayTo(shape: Shape, from: Place, to: Place): Heading {
  const way = HEADINGS.find(way => neighbour(shape, from, way) === to);
  if (way === undefined) throw new Error(`${from} is not next to ${to}`);
  return way;
}

/** The eight places around one, clockwise. */
export function ringAround(shape: Shape, place: Place): Place[] {
  return HEADINGS.flatMap(way => {
    const side = neighbour(shape, place, way);
    return [
      side,
      side === OUTSIDE ? side : neighbour(shape, side, rightOf(way)),
    ];
  });
}

/** The steps between two places, were nothing in the way. */
export function distance(shape: Shape, from: Place, to: Place): number {
  const a = pointOf(shape, from);
  const b = pointOf(shape, to);
  const across = Math.abs(a.x - b.x);
  const down = Math.abs(a.y - b.y);
  if (!shape.wraps) return across + down;
  return (
    Math.min(across, shape.width - across) + Math.min(down, shape.height - down)
  );
}

/** Up to `most` places straight ahead of a head, as far as the edge. */
export function lineAhead(
  shape: Shape,
  {head, heading}: {readonly head: Place; readonly heading: Heading},
  most: number,
): Place[] {
  const line: Place[] = [];
  let place = neighbour(shape, head, heading);
  while (place !== OUTSIDE && line.length < most) {
    line.push(place);
    place = neighbour(shape, place, heading);
  }
  return line;
}

/** How the field looks from another side: left for right, top for bottom. */
export interface Flip {
  readonly across: boolean;
  readonly down: boolean;
}

export function flipped(size: Size, place: Place, flip?: Flip): Place {
  const {x, y} = pointOf(size, place);
  return placeOf(size, {
    x: flip?.across ? size.width - 1 - x : x,
    y: flip?.down ? size.height - 1 - y : y,
  });
}
