import type {App} from '../app.ts';
import {gameBinding} from '../input/bindings.ts';
import type {Session} from './session.ts';

/** Tells a session which of its buttons the keys that are down stand for. */
export function holdKeys({settings, heldKeys}: App, session: Session): void {
  const bindings = heldKeys.live.flatMap(
    key => gameBinding(settings, session.controls, key) ?? [],
  );
  session.hold(
    bindings.map(({control, player}) => ({
      action: control.action,
      player: session.seats[player],
    })),
  );
}
