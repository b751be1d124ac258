import {type Grid, gridOf} from '../../games/core/grid.ts';
import type {Mode} from '../../games/core/mode.ts';
import {isDaily} from '../../games/core/record.ts';
import {MODES, NAMED_MODES} from '../../games/modes.ts';
import type {Translate} from '../texts/catalogue.ts';
import {modeName} from '../texts/phrases.ts';
import {type Pager, pagerOver} from './items.ts';

const icons = new Map<Mode, Grid>();

export function iconOf(mode: Mode): Grid {
  const icon = icons.get(mode) ?? gridOf(mode.icon);
  icons.set(mode, icon);
  return icon;
}

/** A heading that goes round all the modes. Only a daily leads to the dailies. */
export function modePager(
  t: Translate,
  mode: Mode,
  turnTo: (mode: Mode) => void,
): Pager {
  const modes = isDaily(mode) ? NAMED_MODES : MODES;
  return pagerOver(modes, mode, modeName(t, mode), turnTo);
}

/** A heading that shows a few modes side by side. */
export function modeTabs(
  modes: readonly Mode[],
  mode: Mode,
  labelOf: (mode: Mode) => string,
  turnTo: (mode: Mode) => void,
): Pager {
  return {
    ...pagerOver(modes, mode, labelOf(mode), turnTo),
    tabs: modes.map(each => ({
      id: each.id,
      label: labelOf(each),
      picture: iconOf(each),
    })),
  };
}
