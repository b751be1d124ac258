/** @fileoverview How the cells of a snake show which are joined. */

import {Join} from '../../games/core/scene.ts';
import {type Style, symbolsOf} from '../style.ts';
import type {Scale} from './scale.ts';

/** In the order of the `corners` symbols. */
const BENDS = [
  Join.Down | Join.Right,
  Join.Down | Join.Left,
  Join.Up | Join.Right,
  Join.Up | Join.Left,
];

export function isBend(joins: number): boolean {
  return BENDS.includes(joins);
}

/** Joined on one side only. */
export function isEnd(joins: number): boolean {
  return joins in Join;
}

/** One line of a cell, with a stripe from its middle to each joined side. */
export function stripeText(
  joins: number,
  {width, height}: Scale,
  line: number,
  style: Style,
): string {
  const {bends, stripe, tail} = symbolsOf(style);
  const [level, upright] = isEnd(joins) ? tail : stripe;
  const toward = (side: number, sign: string): string =>
    joins & side ? sign : ' ';
  const middle = Math.floor((height - 1) / 2);
  const left = Math.floor((width - 1) / 2);
  if (line !== middle) {
    const sign = toward(line < middle ? Join.Up : Join.Down, upright);
    return sign.padStart(left + 1).padEnd(width);
  }
  const straight = joins & (Join.Up | Join.Down) ? upright : level;
  return (
    toward(Join.Left, level).repeat(left) +
    (bends[BENDS.indexOf(joins)] ?? straight) +
    toward(Join.Right, level).repeat(width - left - 1)
  );
}
