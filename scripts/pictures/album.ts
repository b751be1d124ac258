import {execFileSync} from 'node:child_process';
import {join} from 'node:path';

import type {Page} from 'playwright-core';

import {scratchFolder} from '../../bench/support/scratch.ts';

/** The colour round the handheld. */
const BACKDROP = '#1b1d24';

/** Screenshots that GraphicsMagick makes into one of the manual's pictures. */
export class Album {
  private readonly folder = scratchFolder();
  private readonly shots: string[] = [];

  async add(page: Page): Promise<void> {
    const path = join(this.folder, `${this.shots.length}.png`);
    this.shots.push(path);
    await page.screenshot({path});
  }

  /** Side by side, each with a margin of that many pixels. */
  saveRow(name: string, margin = 0): void {
    const border = ['-bordercolor', BACKDROP, '-border', `${margin}`];
    this.convert([...this.shots, ...border, '+append'], name);
  }

  /** `delay` is the milliseconds for each frame. */
  saveFilm(name: string, delay: number): void {
    const timing = ['-delay', `${delay / 10}`, '-loop', '0'];
    this.convert([...timing, ...this.shots, '+dither'], name);
    // Each frame then holds only what differs from the one before.
    execFileSync('gifsicle', [
      '--batch',
      '-O3',
      '--colors=128',
      `docs/images/${name}`,
    ]);
  }

  private convert(steps: readonly string[], name: string): void {
    execFileSync('gm', ['convert', ...steps, '-strip', `docs/images/${name}`]);
  }
}
