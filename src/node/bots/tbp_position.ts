/** @fileoverview A Tetris question, as a Tetris Bot Protocol bot keeps it. */

import type {
  Letter,
  TetrisMove,
  TetrisQuestion,
} from '../../games/bots/question.ts';

const ROWS = 40;
const EMPTY_ROW = '..........';

export interface Position {
  /** From the floor up. */
  readonly rows: readonly string[];
  /** The falling piece first. */
  readonly queue: readonly Letter[];
  readonly hold: Letter | null;
}

function filledUp(rows: readonly string[]): string[] {
  return Array.from({length: ROWS}, (_, y) => rows[y] ?? EMPTY_ROW);
}

function positionOf(question: TetrisQuestion): Position {
  const {above, field, piece, queue, held} = question;
  const rows = filledUp([...above, ...field].reverse());
  return {rows, queue: [piece, ...queue], hold: held};
}

export function startMessage(question: TetrisQuestion): object {
  const {rows, queue, hold} = positionOf(question);
  return {
    type: 'start',
    board: rows.map(row => [...row].map(cell => (cell === '.' ? null : cell))),
    queue,
    hold,
    combo: question.combo,
    back_to_back: question.backToBack,
    randomizer: {type: 'seven_bag', bag_state: question.bag},
  };
}

/** What the bot expects, once it has been told that `move` was played. */
export function positionAfter(
  question: TetrisQuestion,
  move: TetrisMove,
): Position {
  const {rows, queue, hold} = positionOf(question);
  const cells = rows.map(row => [...row]);
  for (const {x, y} of move.cells) {
    const row = cells[question.field.length - 1 - y];
    if (row) row[x] = move.piece;
  }
  const holds = move.piece !== question.piece;
  return {
    rows: filledUp(
      cells.map(row => row.join('')).filter(row => row.includes('.')),
    ),
    queue: queue.slice(holds && hold === null ? 2 : 1),
    hold: holds ? question.piece : hold,
  };
}

/** The pieces that have joined the queue, if nothing else is unexpected. */
export function newPieces(
  expected: Position,
  question: TetrisQuestion,
): Letter[] | undefined {
  const {rows, queue, hold} = positionOf(question);
  const isAsExpected =
    hold === expected.hold &&
    expected.rows.every((row, y) => row === rows[y]) &&
    expected.queue.every((piece, index) => piece === queue[index]);
  return isAsExpected ? queue.slice(expected.queue.length) : undefined;
}
