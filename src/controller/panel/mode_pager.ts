import {type Grid, gridOf} from '../../games/core/grid.ts';
import type {Mode} from '../../games/core/mode.ts';
import {MODES} from '../../games/modes.ts';
import type {Translate} from '../texts/catalogue.ts';
import {modeName} from '../texts/phrases.ts';
import {type Pager, pagerOver} from './items.ts';

const icons = new Map<Mode, Grid>();

export function iconOf(mode: Mode): Grid {
  const icon = icons.get(mode) ?? gridOf(mode.icon);
  icons.set(mode, icon);
  return icon;
}

/** A heading that goes round all the modes. */
export function modePager(
  t: Translate,
  mode: Mode,
  turnTo: (mode: Mode) => void,
): Pager {
  return pagerOver(MODES, mode, modeName(t, mode), turnTo);
}

/** A heading that shows a few modes side by side. */
export function modeTabs(
  t: Translate,
  modes: readonly Mode[],
  mode: Mode,
  turnTo: (mode: Mode) => void,
): Pager {
  return {
    ...pagerOver(modes, mode, modeName(t, mode), turnTo),
    tabs: modes.map(each => ({
      id: each.id,
      label: modeName(t, each),
      picture: iconOf(each),
    })),
  };
}
