/** @fileoverview Says which gestures do what, until the player has tried each. */

import type {Control, ControlScheme} from '../../games/core/controls.ts';
import type {Setting, Settings} from '../settings/settings.ts';
import type {Translate} from '../texts/catalogue.ts';
import type {GestureHint} from '../view.ts';

/** The kinds of gesture that the player has used in a game. */
const TRIED: Setting<readonly string[]> = {
  name: 'triedGestures',
  fallback: [],
  accepts: Array.isArray,
};

/** Its key under `gesture` in the texts. Like gestures in other ways share one. */
function kindOf({gesture, whenHeld}: Control): string | undefined {
  if (gesture === 'dragLeft' || gesture === 'dragRight') return 'dragSideways';
  if (!gesture?.startsWith('swipe')) return gesture;
  return whenHeld === 'repeats' ? 'swipeAndHold' : 'swipe';
}

export function noteTried(settings: Settings, control: Control): void {
  const kind = kindOf(control);
  const tried = settings.get(TRIED);
  if (kind && !tried.includes(kind)) settings.set(TRIED, [...tried, kind]);
}

/** The first player's gestures, but for the kinds in `known`. */
export function gestureHints(
  t: Translate,
  {players: [controls = []]}: ControlScheme,
  known: readonly string[] = [],
): GestureHint[] {
  const kinds = new Set(controls.flatMap(control => kindOf(control) ?? []));
  return [...kinds]
    .filter(kind => !known.includes(kind))
    .map(kind => ({
      gesture: t(`gesture.${kind}`),
      label: controls
        .filter(control => kindOf(control) === kind)
        .map(({name}) => t(`control.${name}`))
        .join(' / '),
    }));
}

export function untriedGestures(
  t: Translate,
  settings: Settings,
  scheme: ControlScheme,
): GestureHint[] {
  return gestureHints(t, scheme, settings.get(TRIED));
}
