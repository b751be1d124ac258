/** @fileoverview A cup's folder: its terms, its results, its replays and its page. */

import * as fs from 'node:fs';
import {dirname, join} from 'node:path';

import {
  type CupGame,
  type CupReport,
  DATA_GLOBAL,
  gameScript,
  REPORT_SCRIPT,
} from '../../games/bots/cup_report.ts';
import {REPLAY_EXTENSION} from '../../games/core/replay_text.ts';
import {fileError} from '../../node/files.ts';
import {builtPath} from '../../node/paths.ts';
import {takeLock} from '../../node/storage/disk/locks.ts';
import type {Cup, GameResult, Played} from './cup.ts';

const TERMS = 'cup.json';
/** A line for each game, in the schedule's order. */
const RESULTS = 'results.jsonl';
const INDEX = 'index.html';
const PAGE = 'page';
const REPLAYS = 'replays';

const DRAFT = '.cup-draft';
const LOCK = '.cup-lock';
const GAME_DIGITS = 4;

function parseJson<T>(text: string): T | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function onFile<T>(verb: 'read' | 'write', file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw fileError(verb, file, cause);
  }
}

export class CupFolder {
  /** Kept, as the lock ends if it is collected. */
  private lock?: {close(): void};

  constructor(readonly path: string) {}

  get page(): string {
    return join(this.path, INDEX);
  }

  /** A file that a new cup would replace, if there is one. */
  get obstacle(): string | undefined {
    return [TERMS, RESULTS, INDEX, PAGE, REPLAYS].find(name =>
      fs.existsSync(join(this.path, name)),
    );
  }

  storedCup(): Cup | undefined {
    const cup = parseJson<Cup>(this.read(TERMS));
    return Array.isArray(cup?.entrants) ? cup : undefined;
  }

  /** Takes the folder until this program ends, and returns the results so far. */
  open(cup: Cup): GameResult[] {
    const {path} = this;
    onFile('write', path, () => fs.mkdirSync(path, {recursive: true}));
    try {
      this.lock ??= takeLock(join(path, LOCK), 0);
    } catch (cause) {
      throw new Error(
        `another command is playing a cup in ${path}; let it finish or stop it, or name a new folder with --out`,
        {cause},
      );
    }
    this.write(TERMS, `${JSON.stringify(cup, null, 2)}\n`);
    const results: GameResult[] = [];
    // A line that a crash cut short is left out, and its game is played again.
    for (const line of this.read(RESULTS).split('\n')) {
      const result = parseJson<GameResult>(line);
      if (result?.game === results.length + 1) results.push(result);
    }
    const lines = results.map(result => `${JSON.stringify(result)}\n`);
    this.write(RESULTS, lines.join(''));
    // One by one, as nothing can copy a folder out of the packaged app's archive.
    for (const name of fs.readdirSync(builtPath('cup'))) {
      const contents = fs.readFileSync(builtPath('cup', name));
      this.write(name === INDEX ? name : join(PAGE, name), contents);
    }
    return results;
  }

  /** The result comes last, so that each one has its replay. */
  add({result, replay}: Played, names: readonly string[]): void {
    const {game, faults} = result;
    if (replay !== undefined) {
      const title = [`${game}`.padStart(GAME_DIGITS, '0'), ...names]
        .map(word => word.replace(/[^\p{L}\p{N}]+/gu, '_'))
        .join('-');
      this.write(join(REPLAYS, title + REPLAY_EXTENSION), replay);
      const errors = faults.map(fault => fault && fault.reason);
      this.writeData(gameScript(game), {names, errors, replay});
    }
    const file = join(this.path, RESULTS);
    const line = `${JSON.stringify(result)}\n`;
    onFile('write', file, () => fs.appendFileSync(file, line));
  }

  show(report: CupReport): void {
    this.writeData(REPORT_SCRIPT, report);
  }

  private writeData(script: string, data: CupGame | CupReport): void {
    const text = `window.${DATA_GLOBAL} = ${JSON.stringify(data)};\n`;
    this.write(join(PAGE, script), text);
  }

  /** Empty if there is no such file. */
  private read(name: string): string {
    const file = join(this.path, name);
    if (!fs.existsSync(file)) return '';
    return onFile('read', file, () => fs.readFileSync(file, 'utf8'));
  }

  /** Neither the page nor the next run ever meets half of a file. */
  private write(name: string, contents: string | Uint8Array): void {
    const file = join(this.path, name);
    const draft = join(this.path, DRAFT);
    onFile('write', file, () => {
      fs.mkdirSync(dirname(file), {recursive: true});
      fs.writeFileSync(draft, contents);
      fs.renameSync(draft, file);
    });
  }
}
