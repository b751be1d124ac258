import type {Cell} from '../core/cell.ts';
import {
  cellAt,
  emptyGrid,
  type Grid,
  type Point,
  setCell,
} from '../core/grid.ts';
import type {
  Details,
  Field,
  Mark,
  Scene,
  Status,
  SteeredPiece,
} from '../core/scene.ts';
import {isWin} from './flow.ts';
import {meterOf} from './garbage.ts';
import {
  type Kind,
  type Piece,
  shapeOf,
  type Square,
  squaresOf,
} from './pieces.ts';
import {hasHold} from './rules.ts';
import {fits, FULL_ROW, HEIGHT, landed, WIDTH} from './stack.ts';
import {hasPiece, speedOf, type State} from './state.ts';
import {statsOf} from './stats.ts';

const PREVIEW_SIZE = {width: 4, height: 4};

export function statusOf({phase, endReason}: State): Status {
  if (endReason) return isWin(endReason) ? 'won' : 'lost';
  if (phase === 'start') return 'ready';
  return phase === 'pause' ? 'paused' : 'playing';
}

function comingOf({bag, rules}: State): Kind[] {
  return bag.coming.slice(0, rules.previews);
}

export function fieldOf(state: State): Field {
  const {rules} = state;
  const grid = rowsFrom(state, 0, HEIGHT);
  return {
    grid,
    ...(rules.rowsShownAbove > 0 && {
      above: rowsFrom(state, HEIGHT, rules.rowsShownAbove),
    }),
    marks: marksOf(state, grid).filter(({y}) => y >= -rules.rowsShownAbove),
    queue: comingOf(state).map(preview),
    ...(hasHold(rules) && {held: preview(state.held)}),
    ...(hasPiece(state) && {piece: steeredPiece(state)}),
    ...(rules.attacks && {meter: meterOf(state)}),
    banners: state.banners,
  };
}

function steeredPiece({stack, falling, tally, swapped}: State): SteeredPiece {
  const {piece, resting} = falling;
  return {
    // A turn has a second piece if its first is held.
    serial: 2 * tally.pieces + Number(swapped),
    canGo: {
      left: fits(stack, piece, -1, 0),
      right: fits(stack, piece, 1, 0),
      down: !resting,
    },
  };
}

export function describe(state: State): Details {
  const {piece} = state.falling;
  return {
    piece: hasPiece(state)
      ? {kind: piece.kind, cells: pointsOf(piece), turn: piece.facing}
      : null,
    queue: comingOf(state),
    held: state.held ?? null,
    garbage: meterOf(state).rows,
    combo: state.tally.streak,
    backToBack: state.tally.difficult,
  };
}

export function view(state: State): Scene {
  const {rules, tally, endReason} = state;
  return {
    status: statusOf(state),
    fields: [fieldOf(state)],
    level: tally.level,
    speed: rules.weightless ? 0 : speedOf(state),
    players: [{score: tally.score, stats: statsOf(state)}],
    ...(rules.race && {progress: Math.min(tally.lines / rules.goal, 1)}),
    events: [...state.events],
    ...(endReason && {
      result: {reason: endReason, winner: isWin(endReason) ? 0 : null},
    }),
  };
}

/** A square as views place it: from the top, and negative above the field. */
export function pointOf([x, y]: Square): Point {
  return {x, y: HEIGHT - 1 - y};
}

export function pointsOf(piece: Piece): Point[] {
  return squaresOf(piece).map(pointOf);
}

/** A picture of the settled squares in `height` rows, from row `bottom` up. */
export function settledIn(
  colours: ReadonlyArray<readonly Cell[]>,
  bottom = 0,
  height = HEIGHT,
): Grid {
  const grid = emptyGrid({width: WIDTH, height});
  colours
    .slice(bottom, bottom + height)
    .forEach((row, i) => grid.cells.set(row, (height - 1 - i) * WIDTH));
  return grid;
}

/** The same, with the piece in play. */
function rowsFrom(state: State, bottom: number, height: number): Grid {
  const grid = settledIn(state.colours, bottom, height);
  const top = bottom + height - 1;
  if (!hasPiece(state)) return grid;
  const {piece} = state.falling;
  for (const [x, y] of squaresOf(piece)) {
    if (y >= bottom && y <= top) setCell(grid, {x, y: top - y}, piece.kind);
  }
  return grid;
}

function preview(kind: Kind | undefined): Grid {
  const grid = emptyGrid(PREVIEW_SIZE);
  if (kind === undefined) return grid;
  for (const [x, y] of shapeOf(kind, 0).squares) {
    setCell(grid, {x: x + 1, y: 2 - y}, kind);
  }
  return grid;
}

function marksOf(state: State, field: Grid): Mark[] {
  const {rules, stack, falling, blink, endReason, time} = state;
  if (endReason)
    return isWin(endReason) ? [] : pieceMarks(falling.piece, 'crash');
  if (blink) return time < blink.darkUntil ? blinkMarks(state) : [];
  if (!rules.ghost || !hasPiece(state)) return [];
  return pieceMarks(landed(stack, falling.piece), 'ghost').filter(
    mark => mark.y >= 0 && !cellAt(field, mark),
  );
}

function pieceMarks(piece: Piece, kind: Mark['kind']): Mark[] {
  return squaresOf(piece).map(square => ({
    ...pointOf(square),
    kind,
    cell: piece.kind,
  }));
}

function blinkMarks({stack, colours}: State): Mark[] {
  return colours.flatMap((row, y) =>
    stack[y] === FULL_ROW
      ? row.map((cell, x): Mark => ({...pointOf([x, y]), kind: 'blink', cell}))
      : [],
  );
}
