/** @fileoverview Which table a game belongs in: the people's or the programs'. */

import {UserAction} from '../../games/core/actions.ts';
import type {Replay} from '../../games/core/replay.ts';
import {familyOf} from '../../games/modes.ts';
import type {Ranking} from '../../online/api.ts';

const SECOND = 1000;

/** How often the button that hurries a game along may be pressed by a person. */
interface PaceLimit {
  readonly action: UserAction;
  readonly perSecond: number;
}

/**
 * By family. No front end turns a held key's repeats into presses of either
 * button. The handheld games need no limit, as their rules pace every button.
 */
const PACE_LIMITS: Readonly<Partial<Record<string, PaceLimit>>> = {
  // Hard drops. The fastest sprinters average about 7 pieces a second:
  // https://www.iverhang.com/articles/pro-player-handcams
  tetris: {action: UserAction.Down, perSecond: 15},
  // Each tap is a step. The fastest finger makes about 16 taps a second, and
  // drumming with several adds to that:
  // https://news.ycombinator.com/item?id=38741414
  snake: {action: UserAction.Action, perSecond: 50},
};

/**
 * The presses by which any stretch of a game may run ahead of the limit. It is
 * the pieces that fill a well, which anybody can throw down without looking.
 */
const BURST = 50;

function hasBurstOver(perSecond: number, times: readonly number[]): boolean {
  let ahead = 0;
  let last = 0;
  return times.some(time => {
    ahead = Math.max(0, ahead - ((time - last) * perSecond) / SECOND) + 1;
    last = time;
    return ahead > BURST;
  });
}

function isBeyondPeople({mode, inputs, time, claim}: Replay): boolean {
  const limit = PACE_LIMITS[familyOf(mode) ?? ''];
  if (!limit) return false;
  const times = inputs
    .filter(({action, edge}) => action === limit.action && edge === 'press')
    .map(input => input.time);
  // No game is won without looking, so a win is allowed no burst.
  const isHastyWin =
    claim.status === 'won' && times.length * SECOND > limit.perSecond * time;
  return isHastyWin || hasBurstOver(limit.perSecond, times);
}

/** For a game of one seat whose claim is true. It plays nothing through. */
export function rankingOf(replay: Replay): Ranking {
  return replay.program || isBeyondPeople(replay) ? 'programs' : 'people';
}
