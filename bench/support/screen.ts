/** @fileoverview A player's eyes and fingers: pixels and keys at the X server. */

import {once} from 'node:events';
import {promisify} from 'node:util';

import {type Connection, createClient, type Extensions} from 'x11';

import {type Display, startDisplay} from '../../test/support/display.ts';

const KEY_CODES = {
  Enter: 36,
  Space: 65,
  P: 33,
  R: 27,
  Y: 29,
  Up: 111,
  Left: 113,
  Right: 114,
  Down: 116,
};
export type Key = keyof typeof KEY_CODES;

const Z_PIXMAP = 2;
const RGB_PLANES = 0xffffff;
const PATIENCE_MS = 30_000;

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** 0xRRGGBB for each pixel, row by row. */
export type Pixels = Uint32Array;

export function isSame(a: Pixels, b: Pixels): boolean {
  return a.every((pixel, index) => pixel === b[index]);
}

export class Screen {
  readonly whole: Area;
  private readonly root: number;
  private readonly changes: number;

  private constructor(
    readonly display: Display,
    private readonly x: Connection,
    private readonly extensions: Extensions,
  ) {
    const [{root, pixel_width: width, pixel_height: height}] = x.screen;
    const {damage} = extensions;
    this.whole = {x: 0, y: 0, width, height};
    this.root = root;
    this.changes = x.client.AllocID();
    damage.Create(this.changes, root, damage.ReportLevel.NonEmpty);
  }

  /** Runs `task` on a new virtual display. */
  static async use<T>(task: (screen: Screen) => Promise<T>): Promise<T> {
    const display = await startDisplay();
    const x = await promisify(createClient)({display: display.env.DISPLAY});
    const extension = promisify(x.client.require.bind(x.client));
    try {
      const [xtest, damage] = await Promise.all([
        extension('xtest'),
        extension('damage'),
      ]);
      return await task(new Screen(display, x, {xtest, damage} as Extensions));
    } finally {
      x.client.terminate();
      display.stop();
    }
  }

  setKey(key: Key, down: boolean): void {
    const {FakeInput, KeyPress, KeyRelease} = this.extensions.xtest;
    FakeInput(down ? KeyPress : KeyRelease, KEY_CODES[key], 0, this.root, 0, 0);
  }

  tap(key: Key): void {
    this.setKey(key, true);
    this.setKey(key, false);
  }

  look({x, y, width, height}: Area): Promise<Pixels> {
    const request = [Z_PIXMAP, this.root, x, y, width, height, RGB_PLANES];
    return new Promise((resolve, reject) =>
      this.x.client.GetImage(...request, (error, image) =>
        error
          ? reject(error)
          : resolve(new Uint32Array(new Uint8Array(image.data).buffer)),
      ),
    );
  }

  /** Looks again whenever anything is drawn, until `area` passes `test`. */
  async until(area: Area, test: (pixels: Pixels) => boolean): Promise<Pixels> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const drawn = once(this.x.client, 'event', {signal});
      this.extensions.damage.Subtract(this.changes, 0, 0);
      drawn.catch(() => {});
      const pixels = await this.look(area);
      if (test(pixels)) return pixels;
      await drawn.catch(() => {
        throw new Error('The screen never showed what was awaited');
      });
    }
  }
}
