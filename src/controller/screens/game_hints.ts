import type {ControlScheme} from '../../games/core/controls.ts';
import type {KeyHints} from '../input/key_hints.ts';
import type {Phase} from '../play/game_presenter.ts';
import type {Hint} from '../view.ts';

/** `seats` are those of the scheme's players. */
export function gameHints(
  keys: KeyHints,
  phase: Phase,
  scheme: ControlScheme,
  seats: readonly number[],
): Hint[] {
  const quit = keys.quit();
  const dialog = [
    keys.fixed('hint.choose', 'Enter'),
    keys.fixed('hint.move', 'ArrowUp', 'ArrowDown'),
    keys.fixed('hint.menu', 'Escape'),
    ...keys.app('restart'),
    ...quit,
  ];
  switch (phase) {
    case 'waiting':
    case 'countdown':
      return [...keys.game(scheme, seats), keys.fixed('hint.skip', 'Enter')];
    case 'paused':
      return [...keys.app('pause', 'row.resume'), ...dialog];
    case 'result':
      return dialog;
    case 'playing':
    case 'finale':
      return [
        ...keys.game(scheme, seats),
        ...keys.app('pause'),
        ...quit,
        ...keys.app('restart'),
        ...keys.app('hint'),
        ...keys.app('autopilot'),
      ];
  }
}
