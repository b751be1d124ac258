/** @fileoverview The README's animation, and the app in its three themes. */

import {setTimeout as sleep} from 'node:timers/promises';

import {_electron, type ElectronApplication, type Page} from 'playwright-core';

import {scratchFolder} from '../../bench/support/scratch.ts';
import {desktopCommand} from '../../src/cli/launcher/desktop.ts';
import {startDisplay} from '../../test/support/display.ts';
import {Album} from './album.ts';

const FILM = {width: 900, height: 560, delay: 150};
const STILL = {upright: 660, landscape: 1290, height: 889};
/** Milliseconds for a window to be drawn after a change. */
const SETTLING = 500;

class Tour {
  readonly frames = new Album();
  readonly stills = new Album();

  constructor(
    private readonly app: ElectronApplication,
    private readonly page: Page,
  ) {}

  async resize(width: number, height: number): Promise<void> {
    await this.app.evaluate(
      ({BrowserWindow}, [width, height]) => {
        const [window] = BrowserWindow.getAllWindows();
        window.setMinimumSize(1, 1);
        window.setContentSize(width, height);
      },
      [width, height],
    );
    await sleep(SETTLING);
  }

  async film(frames: number): Promise<void> {
    for (let frame = 0; frame < frames; frame++) {
      await Promise.all([this.frames.add(this.page), sleep(FILM.delay)]);
    }
  }

  async still(width: number): Promise<void> {
    await this.resize(width, STILL.height);
    await this.stills.add(this.page);
    await this.resize(FILM.width, FILM.height);
  }

  /** Goes back to the menu, and from there chooses each row in turn. */
  async choose(...rows: string[]): Promise<void> {
    const {page} = this;
    while (!(await page.locator('.menu').count())) {
      await page.keyboard.press('Escape');
      await sleep(SETTLING);
    }
    for (const row of rows) await page.locator(`[data-row=${row}]`).click();
    await page.mouse.move(0, 0);
  }

  /** The autopilot's game, after `time` ms at eight times the speed. */
  async watch(mode: string, time: number): Promise<void> {
    await this.choose('games', mode, 'more', 'watch');
    await this.press('ArrowUp');
    await sleep(time);
    await this.press('ArrowDown');
    await sleep(SETTLING);
  }

  async nextTheme(steps: number): Promise<void> {
    await this.choose('more', 'settings');
    for (let step = 0; step < steps; step++) {
      await this.page.locator('[data-row=theme] .stepper').last().click();
    }
  }

  private async press(key: string): Promise<void> {
    for (let times = 0; times < 3; times++) await this.page.keyboard.press(key);
  }
}

export async function desktop(): Promise<void> {
  const display = await startDisplay();
  const command = desktopCommand([]);
  const own = {BRICKGAME_HOME: scratchFolder(), LANGUAGE: 'en'};
  const app = await _electron.launch({
    ...command,
    env: {...command.env, ...display.env, ...own},
  });
  try {
    const tour = new Tour(app, await app.firstWindow());
    await tour.resize(FILM.width, FILM.height);
    await sleep(3000);
    await tour.film(14);
    await tour.choose('games', 'tetris');
    await sleep(12_000);
    await tour.still(STILL.upright);
    await tour.watch('snake', 9000);
    await tour.film(22);
    await tour.watch('tetris', 6000);
    await tour.film(22);
    await tour.nextTheme(2);
    await tour.watch('snake', 16_000);
    await tour.still(STILL.upright);
    await tour.nextTheme(1);
    await tour.watch('tetris-versus', 2500);
    await tour.film(26);
    await tour.still(STILL.landscape);
    tour.frames.saveFilm('desktop.gif', FILM.delay);
    tour.stills.saveRow('desktop.png');
  } finally {
    await app.close();
    display.stop();
  }
}
