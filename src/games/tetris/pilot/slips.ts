/** @fileoverview The mistakes of a computer opponent, which are a person's. */

import {type Random, randomBelow, seededRandom} from '../../core/random.ts';
import type {Piece} from '../pieces.ts';
import {type Choice, choicesIn, type Turn} from '../strong/judge.ts';
import type {Observation} from './observation.ts';
import type {Skill} from './skills.ts';

/** Above so many rows, the meter's included, each adds to the chance of a slip. */
const CALM_ROWS = 8;
const PRESSURE_A_ROW = 0.12;
const CERTAIN = 10_000;

/** A pilot never sees the seed, so its luck comes from what it does see. */
function luckOf(seen: Observation, salt: number): Random {
  const {seat, pieces, stack, startedAt} = seen;
  const mix = (hash: number, part: number): number =>
    Math.imul(hash ^ part, 0x01000193);
  return seededRandom(
    [salt, seat, pieces, startedAt, ...stack].reduce(mix, 1) >>> 0,
  );
}

function falters(seen: Observation, chance: number, luck: Random): boolean {
  const excess = Math.max(seen.stack.length + seen.waiting - CALM_ROWS, 0);
  const pressed = chance * (1 + PRESSURE_A_ROW * excess);
  return randomBelow(luck, CERTAIN) < pressed * CERTAIN;
}

/** The time for one piece, which is twice the usual if it hesitates. */
export function timeFor(seen: Observation, {pieceMs, slips}: Skill): number {
  return pieceMs * (falters(seen, slips, luckOf(seen, 0)) ? 2 : 1);
}

function isOneColumnOff(meant: Piece, piece: Piece): boolean {
  return piece.facing === meant.facing && Math.abs(piece.x - meant.x) === 1;
}

function isTurnedWrongly(meant: Piece, piece: Piece): boolean {
  return piece.facing !== meant.facing && piece.x === meant.x;
}

/** The move that its fingers make of the one that it meant. */
export function fumbled(seen: Turn, meant: Choice, {slips}: Skill): Choice {
  const luck = luckOf(seen, 1);
  if (!falters(seen, slips, luck)) return meant;
  const isSlip = randomBelow(luck, 3) > 0 ? isOneColumnOff : isTurnedWrongly;
  const near = choicesIn(seen, {holds: meant.hold, tucks: false}).filter(
    ({hold, place}) =>
      hold === meant.hold && isSlip(meant.place.piece, place.piece),
  );
  return near.length > 0 ? near[randomBelow(luck, near.length)] : meant;
}
