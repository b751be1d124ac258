/** @fileoverview Fumen, the text in which Tetris players pass positions around. */

import {decoder, encoder, Field, type Page} from 'tetris-fumen';

import type {Practice} from '../tetris/new_state.ts';
import {HEIGHT} from '../tetris/stack.ts';
import type {TetrisPosition} from './tetris_position.ts';

/** In characters. It is enough for a few hundred pages. */
export const LONGEST_FUMEN = 8000;
/** The rows of a fumen's field. */
const FUMEN_HEIGHT = 23;
const DATA = /[vmdD](11[05]@[A-Za-z\d+/?]+)/;
/** A comment that gives the pieces: the held one, the one in play, and the rest. */
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)/;

/** Why a text gives no position. */
type FumenFault = 'notFumen' | 'damaged' | 'tooLong' | 'tooHigh';

function firstPageOf(text: string): Page | FumenFault {
  if (text.length > LONGEST_FUMEN) return 'tooLong';
  const unescaped = text
    .replace(/[\r\n]/g, '')
    .replace(/%(40|2B|2F|3F)/gi, code => decodeURIComponent(code));
  const [, data] = DATA.exec(unescaped) ?? [];
  if (!data) return 'notFumen';
  try {
    const [page] = decoder.decode(`v${data}`);
    // A square that is no piece's is found only when it is read.
    page.field.str();
    return page;
  } catch {
    return 'damaged';
  }
}

/**
 * The first page of a fumen, or of a link to one, as a mode's options. A held
 * piece comes second, where Hold gives the same choice.
 */
export function readFumen(text: string): Practice | FumenFault {
  const page = firstPageOf(text);
  if (typeof page === 'string') return page;
  const rows = page.field.str({garbage: false}).split('\n').filter(Boolean);
  if (rows.length > HEIGHT) return 'tooHigh';
  const [, held = '', current = page.operation?.type ?? '', coming = ''] =
    QUIZ.exec(page.comment) ?? [];
  return {
    board: rows.map(row => row.replace(/[^_]/g, '#').replaceAll('_', '.')),
    pieces: current + held + coming,
  };
}

export function writeFumen({board, pieces, held = ''}: TetrisPosition): string {
  const squares = board.slice(-FUMEN_HEIGHT).join('');
  const field = Field.create(squares.replaceAll('.', '_').replaceAll('#', 'X'));
  const comment = `#Q=[${held}](${pieces.slice(0, 1)})${pieces.slice(1)}`;
  return encoder.encode([{field, comment}]);
}
