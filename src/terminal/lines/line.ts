/** @fileoverview Styled text, measured in the terminal's columns. */

import {type Colour, INK} from '../style.ts';
import stringWidth from 'string-width';

/** One column each: ASCII, Latin-1 signs, Cyrillic, and all that we draw with. */
const NARROW = /^[ -~«»°·×\u0400-\u045f–—‘’“”•…‹›←-↓─-▟■▸◆○●★☆\u2800-\u28ff]*$/;
/** Two columns each: Chinese, and its punctuation. */
const WIDE = /[\u4e00-\u9fff、。！（），：；？]/g;

/**
 * The columns that text takes in a terminal. `string-width` knows every script
 * and emoji, but is slow enough to show in each frame, so it is asked only about
 * the unusual.
 */
export function columnsOf(text: string): number {
  const plain = text.replace(WIDE, '  ');
  return NARROW.test(plain) ? plain.length : stringWidth(text);
}

export interface Span {
  readonly text: string;
  readonly colour?: Colour;
  readonly background?: Colour;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export type Line = readonly Span[];
export type Emphasis = Omit<Span, 'text'>;

export const BLANK: Line = [];
/** Between a table's columns, and between the items of a line. */
export const SPACING = 2;
const LOOKS = ['colour', 'background', 'bold', 'inverse'] as const;

export function widthOf(line: Line): number {
  return line.reduce((sum, {text}) => sum + columnsOf(text), 0);
}

export function faint(text: string): Span {
  return {text, colour: INK.faint};
}

export function gap(width: number): Span {
  return {text: ' '.repeat(Math.max(0, width))};
}

export function padded(line: Line, width: number): Line {
  return [...line, gap(width - widthOf(line))];
}

/** The line as a solid bar of one colour. */
export function highlighted(line: Line, width: number, colour: Colour): Line {
  return padded(line, width).map(({text}) => ({text, colour, inverse: true}));
}

export function centred(line: Line, width: number): Line {
  return [gap(Math.floor((width - widthOf(line)) / 2)), ...line];
}

export function flushRight(line: Line, width: number): Line {
  return [gap(width - widthOf(line)), ...line];
}

/** The line with one more item, set apart from those before it. */
export function extended(line: Line, item: Line): Line {
  return line.length > 0 ? [...line, gap(SPACING), ...item] : item;
}

/** Joins blocks with a blank line between each two, skipping empty ones. */
export function stacked(blocks: ReadonlyArray<readonly Line[]>): Line[] {
  return blocks
    .filter(block => block.length > 0)
    .flatMap((block, index) => (index > 0 ? [BLANK, ...block] : block));
}

/** Sets blocks side by side, each padded to its width. */
export function abreast(
  blocks: ReadonlyArray<readonly Line[]>,
  widths: readonly number[],
): Line[] {
  const height = Math.max(...blocks.map(block => block.length));
  return Array.from({length: height}, (_, y) =>
    blocks.flatMap((block, x) => padded(block[y] ?? BLANK, widths[x])),
  );
}

/** The same line, with each run of spans that look alike made into one. */
export function merged(line: Line): Line {
  const runs: Span[] = [];
  for (const span of line) {
    const last = runs.at(-1);
    if (last && LOOKS.every(look => last[look] === span[look])) {
      runs[runs.length - 1] = {...last, text: last.text + span.text};
    } else {
      runs.push(span);
    }
  }
  return runs;
}
