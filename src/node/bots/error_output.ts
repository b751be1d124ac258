import {stripVTControlCharacters} from 'node:util';

import {printable} from '../printable.ts';

const MAX_LINE_LENGTH = 500;
const QUOTED_LENGTH = 60;
const TAIL_LINES = 20;
/** For each question: room for a picture of the field, and a long traceback. */
const MAX_PASSED_LINES = 100;

/** A line of a bot's, cut to length and safe for a terminal. */
export function shown(line: string, length = MAX_LINE_LENGTH): string {
  const cut = line.length > length ? `${line.slice(0, length)}…` : line;
  return printable(
    stripVTControlCharacters(cut).replaceAll('\t', '  ').trimEnd(),
  );
}

export function quoted(line: string): string {
  return `"${shown(line, QUOTED_LENGTH)}"`;
}

/** Passes a program's error output on, and keeps the end of what it does not. */
export class ErrorOutput {
  private kept: string[] = [];
  private partial = '';
  private passed = 0;

  constructor(private listener?: (line: string) => void) {}

  get tail(): string {
    return [...this.kept, this.partial]
      .map(line => shown(line))
      .join('\n')
      .trimEnd();
  }

  add(text: string): void {
    const lines = (this.partial + text).split('\n');
    this.partial = lines.pop()!.slice(0, MAX_LINE_LENGTH + 1);
    const room = this.listener ? MAX_PASSED_LINES - this.passed : 0;
    for (const line of lines.splice(0, room)) {
      this.passed++;
      this.listener?.(shown(line));
    }
    this.kept = this.kept.concat(lines).slice(-TAIL_LINES);
  }

  /** Passes nothing more on, until the result is called. */
  holdBack(): () => void {
    const {listener} = this;
    this.listener = undefined;
    return () => {
      const {tail} = this;
      for (const line of tail ? tail.split('\n') : []) listener?.(line);
    };
  }

  /** At each question. */
  renew(): void {
    this.passed = 0;
  }
}
