import {Cell} from '../core/cell.ts';
import type {Point} from '../core/grid.ts';
import type {PlayerState} from '../core/scene.ts';
import {
  footprintOf,
  type Kind,
  type Piece,
  squaresOf,
} from '../tetris/pieces.ts';
import type {Observation} from '../tetris/pilot/observation.ts';
import {spinOf} from '../tetris/scoring.ts';
import {
  FULL_ROW,
  HEIGHT,
  type Stack,
  WIDTH,
  withPiece,
} from '../tetris/stack.ts';
import {pointOf} from '../tetris/view.ts';
import type {
  Common,
  Letter,
  TetrisMove,
  TetrisQuestion,
  Well,
} from './question.ts';
import type {Offer} from './tetris_places.ts';

const EMPTY_ROW = '.'.repeat(WIDTH);
const SPINS = {none: 'none', miniSpin: 'mini', tSpin: 'full'} as const;

/** How many bits are set, for every row. */
const FILLED = new Uint8Array(FULL_ROW + 1);
for (let row = 1; row <= FULL_ROW; row++)
  FILLED[row] = FILLED[row >> 1] + (row & 1);

/** By footprint. The same few thousand come up in question after question. */
const CELLS = new Map<number, readonly Point[]>();

function cellsOf(piece: Piece): readonly Point[] {
  const footprint = footprintOf(piece);
  let cells = CELLS.get(footprint);
  if (!cells) {
    cells = squaresOf(piece)
      .map(pointOf)
      .sort((a, b) => a.y - b.y || a.x - b.x);
    CELLS.set(footprint, cells);
  }
  return cells;
}

function letterOf(kind: Kind): Letter {
  return Cell[kind] as Letter;
}

function textOf(row: readonly Cell[]): string {
  let text = '';
  for (const cell of row) {
    text += cell === Cell.Empty ? '.' : cell === Cell.Wall ? 'G' : Cell[cell];
  }
  return text;
}

function wellOf({colours, waiting}: Observation): Well {
  const rows = colours.map(textOf);
  while (rows.length < HEIGHT) rows.push(EMPTY_ROW);
  rows.reverse();
  return {
    field: rows.slice(-HEIGHT),
    above: rows.slice(0, -HEIGHT),
    garbage: waiting,
  };
}

function moveOf(
  stack: Stack,
  {hold, position: place}: Offer,
  move: number,
): TetrisMove {
  const rows = withPiece(stack, place.piece);
  let lines = 0;
  let holes = 0;
  let height = 0;
  let bumpiness = 0;
  let roof = 0;
  for (let y = rows.length - 1; y >= 0; y--) {
    if (rows[y] === FULL_ROW) {
      lines++;
      continue;
    }
    roof |= rows[y];
    if (roof) height++;
    holes += FILLED[roof & ~rows[y]];
    // Two columns differ in height by the rows that only one of them reaches.
    bumpiness += FILLED[(roof ^ (roof >> 1)) & (FULL_ROW >> 1)];
  }
  return {
    move,
    piece: letterOf(place.piece.kind),
    hold,
    cells: cellsOf(place.piece),
    spin: SPINS[spinOf(stack, place) ?? 'none'],
    lines,
    holes,
    height,
    bumpiness,
  };
}

/** `wells` and `players` have an entry for every seat. */
export function tetrisQuestion(
  wells: readonly Observation[],
  offers: readonly Offer[],
  common: Common,
  players: readonly PlayerState[],
): TetrisQuestion {
  const seen = wells[common.player];
  return {
    game: 'tetris',
    ...common,
    ...wellOf(seen),
    piece: letterOf(seen.position!.piece.kind),
    queue: seen.queue.map(letterOf),
    held: seen.held ? letterOf(seen.held) : null,
    bag: seen.bag.map(letterOf),
    combo: seen.streak,
    backToBack: seen.difficult,
    speed: seen.rules.weightless ? 0 : seen.speed,
    rivals: wells.flatMap((well, player) =>
      well === seen
        ? []
        : {player, score: players[player].score, ...wellOf(well)},
    ),
    moves: offers.map((offer, move) => moveOf(seen.stack, offer, move)),
  };
}
