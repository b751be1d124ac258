import type {KeyHints} from '../input/key_hints.ts';
import type {Phase} from '../play/game_presenter.ts';
import type {Session} from '../session/session.ts';
import type {Hint} from '../view.ts';

export function gameHints(
  keys: KeyHints,
  phase: Phase,
  {controls, seats, company}: Session,
): Hint[] {
  const quit = keys.quit();
  const play = keys.game(controls, seats);
  const alone = (...hints: Hint[]): Hint[] => (company ? [] : hints);
  const dialog = [
    keys.fixed('hint.choose', 'Enter'),
    keys.fixed('hint.move', 'ArrowUp', 'ArrowDown'),
    keys.fixed(company ? 'hint.back' : 'hint.menu', 'Escape'),
    ...alone(...keys.app('restart')),
    ...quit,
  ];
  switch (phase) {
    case 'waiting':
    case 'countdown':
      return [...play, ...alone(keys.fixed('hint.skip', 'Enter'))];
    case 'paused':
      return [
        ...alone(...keys.app('pause', 'row.resume')),
        ...dialog,
        // Those who share a keyboard pause to find their keys.
        ...play.filter(({player}) => player !== undefined),
      ];
    case 'result':
      return dialog;
    case 'playing':
    case 'finale':
      if (company) return [...play, keys.fixed('hint.leave', 'Escape')];
      return [
        ...play,
        ...keys.app('pause'),
        ...quit,
        ...keys.app('restart'),
        ...keys.app('hint'),
        ...keys.app('autopilot'),
      ];
  }
}
