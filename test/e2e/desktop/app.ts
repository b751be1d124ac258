/** @fileoverview Drives the real app: X sends it keys, and Playwright reads it. */

import {type ChildProcess, execFile} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {promisify} from 'node:util';

import Database from 'better-sqlite3';
import type {BrowserWindow} from 'electron';
import {_electron, type ElectronApplication, type Page} from 'playwright-core';

import {desktopCommand} from '../../../src/cli/launcher/desktop.ts';
import {CHANNELS} from '../../../src/controller/bridge/channels.ts';
import type {Launch} from '../../../src/controller/commands.ts';
import type {Panel} from '../../../src/controller/view.ts';
import {writeDesktopLaunch} from '../../../src/node/desktop_launch.ts';
import {eventually} from '../../support/eventually.ts';

/** A game that all but stands still: Space makes each step. */
export const SLOW_ARENA = {
  mode: 'snake-arena',
  options: {timeout: 10_000, speedup: false, wrap: true},
};

const folders: string[] = [];
const opened: App[] = [];

export function scratchFolder(): string {
  folders.push(mkdtempSync(join(tmpdir(), 'brickgame-')));
  return folders.at(-1)!;
}

export async function xdotool(...args: string[]): Promise<string> {
  return (await promisify(execFile)('xdotool', args)).stdout.trim();
}

/** Asks the database itself, as another program would. */
export function query(home: string, sql: string): unknown {
  const database = new Database(join(home, 'brickgame.db'), {
    fileMustExist: true,
  });
  try {
    return database.prepare(sql).pluck().get();
  } finally {
    database.close();
  }
}

interface Start extends Launch {
  home?: string;
  env?: Record<string, string>;
  args?: string[];
}

export function commandFor({home, env, args = [], ...launch}: Start) {
  const command = desktopCommand([writeDesktopLaunch({launch}), ...args]);
  const own = {BRICKGAME_HOME: home ?? scratchFolder(), LANGUAGE: 'en'};
  return {...command, env: {...command.env, ...own, ...env}};
}

export class App {
  private readonly ended: Promise<unknown[]>;
  private readonly child: ChildProcess;

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    readonly home: string,
  ) {
    this.child = electron.process();
    this.ended = once(this.child, 'exit');
    opened.push(this);
  }

  /** Resolves once the app shows something and hears keys. */
  static async open(start: Start = {}): Promise<App> {
    const command = commandFor(start);
    const electron = await _electron.launch({
      ...command,
      chromiumSandbox: true,
      colorScheme: null,
    });
    const page = await electron.firstWindow();
    const app = new App(electron, page, command.env.BRICKGAME_HOME);
    await app.sees('.glass');
    await app.focus();
    return app;
  }

  static async closeAll(): Promise<void> {
    await Promise.all(opened.splice(0).map(app => app.kill('SIGKILL')));
    for (const folder of folders.splice(0)) {
      rmSync(folder, {recursive: true, force: true, maxRetries: 10});
    }
  }

  /** Runs `task` in the main process, so it can use nothing from around it. */
  async withWindow<T>(task: (window: BrowserWindow) => T): Promise<T> {
    const window = await this.electron.evaluateHandle(({BrowserWindow}) =>
      BrowserWindow.fromId(1)!,
    );
    return window.evaluate(task) as Promise<T>;
  }

  async windowId(): Promise<string> {
    return this.withWindow(w => `${w.getNativeWindowHandle().readUInt32LE()}`);
  }

  async focus(): Promise<void> {
    await xdotool('windowactivate', '--sync', await this.windowId());
    await this.withWindow(
      w => w.isFocused() || new Promise(done => w.once('focus', () => done(0))),
    );
  }

  /** Keys by X's names for them, or by their key codes. */
  async press(...keys: string[]): Promise<void> {
    await xdotool('key', ...keys);
  }

  /** Clicks an item of the native menu. */
  async menu(id: string): Promise<void> {
    await this.electron.evaluate(({Menu}, id) => {
      globalThis.isClicking = true;
      // The inspector can break in on running code, which a click never does.
      // It can also lose a promise that waits, so this one is asked after.
      setImmediate(() => {
        Menu.getApplicationMenu()!.getMenuItemById(id)!.click();
        globalThis.isClicking = false;
      });
    }, id);
    // Even this answer is lost, if the app collects its garbage at that moment.
    await eventually(async () =>
      expect(await this.electron.evaluate(() => globalThis.isClicking)).toBe(
        false,
      ),
    );
  }

  /** Changes the page's state by dotted paths, as the main process would. */
  async show(changed: Record<string, unknown>): Promise<void> {
    const changes = Object.entries(changed).map(([path, to]) => [
      path.split('.'),
      to,
    ]);
    await this.electron.evaluate(
      ({BrowserWindow}, [channel, changes]) =>
        BrowserWindow.fromId(1)!.webContents.send(channel, changes),
      [CHANNELS.view, changes] as const,
    );
  }

  /** Gives the page this size, even one below the window's least. */
  async resize(width: number, height: number): Promise<void> {
    await this.electron.evaluate(
      ({BrowserWindow}, [width, height]) => {
        BrowserWindow.fromId(1)!.setMinimumSize(1, 1);
        BrowserWindow.fromId(1)!.setContentSize(width, height);
      },
      [width, height],
    );
    await this.page.waitForFunction(width => innerWidth === width, width);
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async seesMenu(mode: string): Promise<void> {
    await this.sees(`.tabs [data-page="${mode}"][aria-current=true]`);
  }

  async choose(row: string): Promise<void> {
    await this.page.locator(`[data-row="${row}"] .label`).click();
  }

  async sees(selector: string, hasText?: string | RegExp): Promise<void> {
    const found = this.page.locator(selector, {hasText}).first();
    await found.waitFor({state: 'attached'});
  }

  async seesPlay(): Promise<void> {
    await this.sees('.game:not(:has(.dialog, .prompt))');
  }

  async seesDialog(kind: Panel['kind']): Promise<void> {
    await this.sees(`.dialog[data-kind="${kind}"]`);
  }

  async seesFigure(name: string, value: string | number): Promise<void> {
    await eventually(async () =>
      expect(await this.figure(name)).toBe(`${value}`),
    );
  }

  async figure(name: string): Promise<string | null> {
    const digits = this.page.locator(`.readout[data-name="${name}"] svg`);
    return digits.first().getAttribute('aria-label');
  }

  async seesSunk(button: string, sunk = true): Promise<void> {
    await this.sees(
      `.deck [data-name="${button}"]${sunk ? '.sunk' : ':not(.sunk)'}`,
    );
  }

  async seesResult(): Promise<void> {
    await this.sees('.dialog [data-row="again"]');
  }

  /** Opens a new game: against a friend, and in place of any that is saved. */
  async begin(): Promise<void> {
    await this.choose('new');
    await this.sees('.game');
    for (const answer of ['human', 'new']) {
      const row = this.page.locator(`.dialog [data-row="${answer}"]`);
      if ((await row.count()) === 0) continue;
      await row.click();
      await row.waitFor({state: 'detached'});
    }
  }

  /** Begins a game, and skips its wait or countdown. */
  async start(): Promise<void> {
    await this.begin();
    if (await this.page.locator('.prompt').count()) await this.press('Return');
    await this.seesPlay();
  }

  /** Plays Marathon to a quick end, with some points. */
  async loseMarathon(): Promise<void> {
    await this.menu('tetris-marathon');
    await this.start();
    await this.topOut();
  }

  async topOut(): Promise<void> {
    await this.press(...Array(20).fill('space'));
    await this.seesResult();
  }

  /** Leaves the pause, skipping the countdown. */
  async resume(): Promise<void> {
    await this.seesDialog('paused');
    await this.press('p', 'Return');
    await this.seesPlay();
  }

  /** Steps a row of the settings on until it shows `value`. */
  async set(row: string, value: string): Promise<void> {
    const control = this.page.locator(`[data-row="${row}"]`);
    for (;;) {
      const shown = await control.getAttribute('aria-valuetext');
      if (shown === value) return;
      await control.locator('.stepper').last().click();
      await this.sees(`[data-row="${row}"]:not([aria-valuetext="${shown}"])`);
    }
  }

  /** Hands the focus to another window. */
  async blur(): Promise<void> {
    const other = await this.electron.evaluate(({BaseWindow}) => {
      const window = new BaseWindow({x: 0, y: 0, width: 90, height: 90});
      return window.getNativeWindowHandle().readUInt32LE();
    });
    await xdotool('windowactivate', '--sync', `${other}`);
  }

  query(sql: string): unknown {
    return query(this.home, sql);
  }

  /** Resolves to the exit code. */
  async exit(): Promise<unknown> {
    return (await this.ended)[0];
  }

  /** Signals all of its processes, as closing its terminal does. */
  hangUp(): void {
    process.kill(-this.child.pid!, 'SIGHUP');
  }

  async kill(signal: NodeJS.Signals): Promise<unknown> {
    this.child.kill(signal);
    return this.exit();
  }
}
