/**
 * @fileoverview Tells gestures from the path of one finger. Lengths are in CSS
 * pixels, and times in milliseconds.
 */

import type {Gesture} from '../../games/core/controls.ts';
import type {Point} from '../../games/core/grid.ts';
import type {SteeredPiece} from '../../games/core/scene.ts';

/** Where a finger is. `x` is 0 at the middle of the player's field. */
export interface Sample extends Point {
  readonly time: number;
}

/** One finger, from touching the glass to leaving it. */
export interface Stroke {
  /** The gesture that it keeps up, as a key is kept down. */
  readonly held?: Gesture;
  move(to: Sample): void;
  lift?(at: Sample): void;
}

const SWIPE = 20;

/** It acts as soon as its way is clear, and turns again at each corner. */
export class Swipe implements Stroke {
  held?: Gesture;

  /** `scale` multiplies the length that a finger must go. */
  constructor(
    private from: Point,
    private readonly scale: number,
  ) {}

  move(to: Point): void {
    const [across, down] = [to.x - this.from.x, to.y - this.from.y];
    if (Math.hypot(across, down) < SWIPE * this.scale) return;
    this.from = to;
    if (Math.abs(across) > Math.abs(down))
      this.held = across < 0 ? 'swipeLeft' : 'swipeRight';
    else this.held = down < 0 ? 'swipeUp' : 'swipeDown';
  }
}

/** What a `Drag` works on. */
export interface Well {
  piece(): SteeredPiece | undefined;
  act(gesture: Gesture): void;
}

/** `spent` is for a stroke whose piece has gone. */
type Way = 'still' | 'sideways' | 'up' | 'down' | 'spent';

/** A stroke's way is judged afresh each time that it has gone this far. */
const LEG = 10;
/** A leg is upright from this slope on. A stroke tends to keep its way. */
const STEEP = {still: 1.2, spent: 1.2, sideways: 2, up: 0.8, down: 0.8};
/** In columns. It is over a half, so that a trembling finger moves nothing. */
const SHIFT = 0.6;
const TAP = {reach: 16, time: 400};
/** A flick goes this far, and this steeply, in the `time` before it lifts. */
const FLICK = {length: 36, lengthAfterShift: 54, slope: 1.4, time: 90};
/** A leg that takes this long has a halt in it, as a corner has and an arc has not. */
const HALT = 70;
/** A finger that has lain still for this long may take up the next piece. */
const REST = 250;

/** Keeps a falling piece under the finger, and tells taps and flicks. */
export class Drag implements Stroke {
  private readonly trail: Sample[];
  private way: Way = 'still';
  private serial?: number;
  private legStart: Sample;
  /** Where the finger would be, if it were just where it has brought the piece. */
  private anchor: {x: number; y: number};
  private hasShifted = false;
  private hasHalted = true;

  /** `cell` is the side of a square, and `scale` multiplies every length to go. */
  constructor(
    start: Sample,
    private readonly cell: number,
    private readonly scale: number,
    private readonly well: Well,
  ) {
    this.trail = [start];
    this.legStart = start;
    this.anchor = {...start};
    this.serial = well.piece()?.serial;
  }

  move(to: Sample): void {
    this.trail.push(to);
    this.followPiece(to);
    const across = Math.abs(to.x - this.legStart.x);
    const down = Math.abs(to.y - this.legStart.y);
    const isUpright = down > across * STEEP[this.way];
    if (Math.hypot(across, down) >= LEG) this.endLeg(to, isUpright);
    if (this.way === 'sideways' && !isUpright) this.shift(to.x);
    if (this.way === 'down') this.lower(to.y);
  }

  lift(at: Sample): void {
    this.move(at);
    if (this.way === 'spent') return;
    if (this.isTap(at)) this.well.act(at.x < 0 ? 'tapLeft' : 'tapRight');
    else if (this.isFlick(at))
      this.well.act(this.way === 'up' ? 'flickUp' : 'flickDown');
  }

  /** A stroke that began between two pieces belongs to the second. */
  private followPiece(to: Sample): void {
    const serial = this.well.piece()?.serial;
    if (this.serial === undefined) this.anchor = {...to};
    else if (serial !== this.serial) this.way = 'spent';
    this.serial = serial;
  }

  private endLeg(to: Sample, isUpright: boolean): void {
    const from = this.legStart;
    const time = to.time - from.time;
    this.legStart = to;
    if (this.way === 'spent') {
      if (isUpright || time < REST) return;
      this.anchor = {...from};
    }
    const way = !isUpright ? 'sideways' : to.y < from.y ? 'up' : 'down';
    if (way !== this.way) this.anchor.y = from.y;
    // A thumb goes down in a curve, which is not meant to move the piece.
    if (isUpright) this.anchor.x += to.x - from.x;
    this.hasHalted = time >= HALT || (isUpright && this.hasHalted);
    this.way = way;
  }

  /** A piece that is held up waits for the finger to come back to it. */
  private shift(x: number): void {
    const column = this.cell * this.scale;
    while (Math.abs(x - this.anchor.x) >= SHIFT * column) {
      const isLeft = x < this.anchor.x;
      this.hasShifted = true;
      if (!this.canGo(isLeft ? 'left' : 'right')) return;
      this.well.act(isLeft ? 'dragLeft' : 'dragRight');
      this.anchor.x += isLeft ? -column : column;
    }
  }

  private lower(y: number): void {
    const row = this.cell * this.scale;
    for (; y - this.anchor.y >= row; this.anchor.y += row) {
      if (this.canGo('down')) this.well.act('dragDown');
    }
  }

  private canGo(way: keyof SteeredPiece['canGo']): boolean {
    const piece = this.well.piece();
    return !!piece && piece.serial === this.serial && piece.canGo[way];
  }

  private isTap({time}: Sample): boolean {
    const [start] = this.trail;
    const isNear = ({x, y}: Point): boolean =>
      Math.hypot(x - start.x, y - start.y) < TAP.reach;
    const isBrief = time - start.time <= TAP.time;
    return isBrief && !this.hasShifted && this.trail.every(isNear);
  }

  private isFlick(at: Sample): boolean {
    const {way, trail, hasShifted} = this;
    if (way !== 'up' && way !== 'down') return false;
    if (hasShifted && !this.hasHalted) return false;
    const from =
      trail.findLast(({time}) => time <= at.time - FLICK.time) ?? trail[0];
    const length = way === 'up' ? from.y - at.y : at.y - from.y;
    const least = hasShifted ? FLICK.lengthAfterShift : FLICK.length;
    const isSteep = length >= FLICK.slope * Math.abs(at.x - from.x);
    return isSteep && length >= least * this.scale;
  }
}
