/** @fileoverview A review as the command prints it. */

import type {Translate} from '../controller/texts/catalogue.ts';
import {adviceLines, coachTexts} from '../controller/texts/coach.ts';
import {modeName} from '../controller/texts/phrases.ts';
import {Cell} from '../games/core/cell.ts';
import {cellAt, type Point} from '../games/core/grid.ts';
import type {Mode} from '../games/core/mode.ts';
import {gameOf} from '../games/review/reviewable.ts';
import {type Advice, GRADES, type Review} from '../games/review/types.ts';
import {formatTime} from '../online/text/format.ts';

const SIGNS: Partial<Record<Cell, string>> = {
  [Cell.Empty]: '.',
  [Cell.Apple]: '@',
  [Cell.Bomb]: '!',
};
/** A snake's board reaches this far from its step, each way. */
const REACH = 15;
/** The rows of a stack that show below the two moves. */
const ROWS_BELOW = 4;

export function leftOutText(t: Translate, {moves, leftOut}: Review): string {
  const all = moves.length;
  return coachTexts(t)('report.leftOut', {all, judged: all - leftOut});
}

export function reviewJson(t: Translate, {accuracy, moves}: Review): string {
  return JSON.stringify({
    accuracy,
    moves: moves.map(({time, grade = null, advice}) => ({
      time,
      grade,
      reason: advice ? adviceLines(t, advice).join(' ') : '',
    })),
  });
}

export function reviewLines(
  t: Translate,
  mode: Mode,
  review: Review,
): string[] {
  const own = coachTexts(t);
  const {moves, accuracy, leftOut} = review;
  const isSnake = gameOf(mode) === 'snake';
  const counts = GRADES.map(grade =>
    t('labelled', {
      label: own(`grade.${grade}`),
      value: moves.filter(move => move.grade === grade).length,
    }),
  );
  const bad = moves.flatMap(({time, grade, advice}, index) => {
    if (!advice) return [];
    const title = own('report.move', {
      number: index + 1,
      time: formatTime(time, 1),
      grade: own(`grade.${grade}`),
    });
    const board = isSnake ? snakeBoard(advice) : tetrisBoard(advice);
    return ['', title, adviceLines(t, advice).join(' '), ...board];
  });
  const legend = isSnake ? 'report.snakeLegend' : 'report.legend';
  return [
    own('report.title', {mode: modeName(t, mode), accuracy}),
    counts.join('   '),
    ...(leftOut > 0 ? [leftOutText(t, review)] : []),
    own(bad.length > 0 ? legend : 'report.clean'),
    ...bad,
  ];
}

function span(first: number, last: number): number[] {
  return Array.from({length: last - first + 1}, (_, i) => first + i);
}

function has(points: readonly Point[], {x, y}: Point): boolean {
  return points.some(point => point.x === x && point.y === y);
}

/** The move played and the better one side by side, or one if they are the same. */
function tetrisBoard({grid, played, better}: Advice): string[] {
  const ys = [...played, ...better].map(({y}) => y);
  const filled = grid.cells.findIndex(Boolean);
  const top = Math.min(
    ...ys,
    filled < 0 ? Infinity : Math.floor(filled / grid.width),
  );
  const bottom = Math.min(Math.max(...ys) + ROWS_BELOW, grid.height - 1);
  const row = (y: number, piece: readonly Point[], sign: string): string =>
    span(0, grid.width - 1)
      .map(x => (has(piece, {x, y}) ? sign : cellAt(grid, {x, y}) ? '#' : '.'))
      .join(' ');
  const isSame = played.every(point => has(better, point));
  return span(top, bottom).map(y =>
    isSame
      ? `  ${row(y, played, 'x')}`
      : `  ${row(y, played, 'x')}     ${row(y, better, 'o')}`,
  );
}

function snakeBoard({grid, played, better, playedCell}: Advice): string[] {
  const around = (middle: number, size: number): number[] =>
    span(Math.max(middle - REACH, 0), Math.min(middle + REACH, size - 1));
  const signAt = (point: Point): string => {
    const cell = cellAt(grid, point);
    if (cell === playedCell) return 'H';
    if (has(played, point)) return 'x';
    return has(better, point) ? 'o' : (SIGNS[cell] ?? '#');
  };
  const [{x, y}] = played;
  return around(y, grid.height).map(
    y =>
      `  ${around(x, grid.width)
        .map(x => signAt({x, y}))
        .join(' ')}`,
  );
}
