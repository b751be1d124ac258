/** @fileoverview A shell in a real pseudo-terminal, read as a player reads it. */

import {execFile} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';

import {type IPty, spawn} from '@lydell/node-pty';
import {Terminal} from '@xterm/headless';

import {afterTest, scratchFolder} from '../../support/clean_up.ts';
import {placeOf} from './run.ts';

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  ctrlC: '\x03',
  ctrlZ: '\x1a',
};

const PATIENCE = 45_000;
const PROMPT = /\$ ?\n*$/;

export class Shell {
  readonly home: string;
  readonly terminal: Terminal;
  /** All that has reached the screen. */
  output = '';
  /** The kitty protocol's stack of flags. */
  readonly keyboardModes: number[] = [];
  private readonly pty: IPty;

  constructor({
    home = scratchFolder(),
    cols = 80,
    rows = 24,
    name = 'xterm-256color',
    kitty = false,
    env = {},
  } = {}) {
    this.home = home;
    this.terminal = new Terminal({cols, rows, allowProposedApi: true});
    // With no colour, each kind of cell has characters of its own.
    const own = {PS1: '$ ', NO_COLOR: '1', ...env};
    this.pty = spawn('sh', ['-i'], {
      name,
      cols,
      rows,
      ...placeOf(home, own),
    });
    this.pty.onData(text =>
      this.terminal.write(text, () => (this.output += text)),
    );
    if (kitty) this.speakKitty();
    const ended = new Promise(done => this.pty.onExit(done));
    afterTest(async () => {
      this.pty.kill('SIGKILL');
      await ended;
      await this.gameEnds();
    });
  }

  get screen(): string {
    const {active} = this.terminal.buffer;
    const lines = Array.from({length: this.terminal.rows}, (_, y) =>
      active.getLine(active.baseY + y)!.translateToString(true),
    );
    return lines.join('\n');
  }

  /** Types the command, which notes its process and the terminal's settings. */
  async start(args: string): Promise<void> {
    await this.sees(PROMPT);
    this.type(
      `stty -g >before; sh -c 'echo $$ >pid; exec brickgame "$@"' - ${args}\r`,
    );
  }

  type(keys: string): void {
    this.pty.write(keys);
  }

  resize(cols: number, rows: number): void {
    this.terminal.resize(Math.max(cols, 40), Math.max(rows, 8));
    if (cols > 0) return this.pty.resize(cols, rows);
    execFile('sh', [
      '-c',
      `stty rows 0 cols 0 <${(this.pty as unknown as {ptsName: string}).ptsName}`,
    ]);
  }

  signal(name: NodeJS.Signals): void {
    process.kill(this.gamePid(), name);
  }

  /** As when the window is closed, or the SSH connection drops. */
  async hangUp(): Promise<void> {
    (this.pty as unknown as {destroy(): void}).destroy();
    await this.gameEnds();
  }

  async until(holds: () => unknown, what = `${holds}`): Promise<void> {
    const end = Date.now() + PATIENCE;
    while (!holds()) {
      if (Date.now() > end)
        throw new Error(`Never saw ${what}:\n${this.screen}`);
      await sleep(5);
    }
  }

  /** Waits for a whole frame that shows this. */
  async sees(text: string | RegExp): Promise<void> {
    const shows = () =>
      typeof text === 'string'
        ? this.screen.includes(text)
        : text.test(this.screen);
    await this.until(
      () => !this.terminal.modes.synchronizedOutputMode && shows(),
      `${text}`,
    );
  }

  async press(keys: string, outcome: string | RegExp): Promise<void> {
    this.type(keys);
    await this.sees(outcome);
  }

  /** Waits for the prompt, checks that all is as it was, and gives `$?`. */
  async backAtPrompt(): Promise<number> {
    await this.until(() => this.terminal.buffer.active.type === 'normal');
    await this.sees(PROMPT);
    await this.press(
      'echo "<$?,$(stty -g | cmp -s - before && echo same)>"\r',
      /<\d+,\w*>\n\$ ?\n*$/,
    );
    const [, code, settings] = [...this.screen.matchAll(/<(\d+),(\w*)>/g)].at(
      -1,
    )!;
    expect({
      settings,
      cursor:
        this.output.lastIndexOf('\x1b[?25h') >=
        this.output.lastIndexOf('\x1b[?25l'),
      focusReports: this.terminal.modes.sendFocusMode,
      keyboardModes: this.keyboardModes,
    }).toEqual({
      settings: 'same',
      cursor: true,
      focusReports: false,
      keyboardModes: [],
    });
    return Number(code);
  }

  private gamePid(): number {
    return Number(readFileSync(join(this.home, 'pid'), 'utf8'));
  }

  gameEnds(): Promise<void> {
    return this.until(() => {
      try {
        process.kill(this.gamePid(), 0);
        if (process.platform !== 'linux') return false;
        // A process that has ended may wait long for an absent parent.
        return /\) Z /.test(
          readFileSync(`/proc/${this.gamePid()}/stat`, 'utf8'),
        );
      } catch {
        return true;
      }
    });
  }

  private speakKitty(): void {
    const modes = this.keyboardModes;
    const handlers = {
      '?': () => this.type(`\x1b[?${modes.at(-1) ?? 0}u`),
      '>': flags => modes.push(flags),
      '<': () => modes.pop(),
    };
    for (const [prefix, handle] of Object.entries(handlers)) {
      this.terminal.parser.registerCsiHandler(
        {prefix, final: 'u'},
        ([flags]) => {
          handle(flags);
          return true;
        },
      );
    }
  }
}
