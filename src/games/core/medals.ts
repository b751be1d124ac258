/** @fileoverview Medals follow from records. docs/engineering/medals.md sets them. */

import type {Mode} from './mode.ts';
import {isDaily} from './record.ts';
import {type Choice, resolveOptions} from './setup.ts';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;

/** How many of its three goals a result reaches: 0 for none, 3 for gold. */
export function medalsFor({mode, options}: Choice, best: number): number {
  const goals = mode.medals?.(options) ?? [];
  const reaches = (goal: number): boolean => {
    if (mode.medalsBy) return Number(options[mode.medalsBy]) >= goal;
    return mode.metric === 'time' ? best <= goal : best >= goal;
  };
  return goals.filter(reaches).length;
}

function standard(mode: Mode): Choice {
  return {mode, options: resolveOptions(mode)};
}

/** Rules that have no medals of their own are held to the standard bronze. */
export function deservesCrown(choice: Choice, best: number): boolean {
  const {mode, options} = choice;
  // A day's one attempt is its record, however it went.
  if (!mode.medals) return !isDaily(mode);
  return medalsFor(mode.medals(options) ? choice : standard(mode), best) > 0;
}
