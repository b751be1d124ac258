/** @fileoverview Words for medals. */

import {MEDALS} from '../../games/core/medals.ts';
import type {Choice} from '../../games/core/setup.ts';
import {formatBest, formatTime} from '../../online/text/format.ts';
import type {Medals} from '../view.ts';
import type {Translate} from './catalogue.ts';

export function medalsView(t: Translate, count: number): Medals {
  return {count, label: t(`medal.${MEDALS[count - 1] ?? 'none'}`)};
}

/** What the next medal takes; nothing after gold, or where these rules have none. */
export function nextMedalLines(
  t: Translate,
  {mode, options}: Choice,
  count: number,
): string[] {
  const goal = mode.medals?.(options)?.[count];
  if (goal === undefined) return [];
  const by = mode.medalsBy ?? mode.metric;
  return [
    t(`medal.by.${by}`, {
      medal: t(`medal.next.${MEDALS[count]}`),
      goal: by === 'time' ? formatTime(goal, 0) : formatBest('points', goal),
    }),
  ];
}
