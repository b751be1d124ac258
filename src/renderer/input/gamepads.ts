import {send, store} from '../store.ts';
import {Seats} from './seats.ts';

/** In milliseconds. The Gamepad API has no events for buttons. */
const POLL_INTERVAL = 8;

/** Reads gamepads only while there are some and the window has the focus. */
export function watchGamepads(): void {
  const seats = new Seats();
  let timer: number | undefined;

  function poll(): void {
    clearTimeout(timer);
    seats.read(navigator.getGamepads()).forEach(send);
    if (!seats.isEmpty) timer = window.setTimeout(poll, POLL_INTERVAL);
  }

  function reconsider(): void {
    clearTimeout(timer);
    // The listener alone keeps a thread of Chromium's polling.
    removeEventListener('gamepadconnected', poll);
    if (!store.getState().mayHaveGamepads) return seats.read([]).forEach(send);
    if (!document.hasFocus()) return;
    addEventListener('gamepadconnected', poll);
    // What went down while the player was elsewhere is not a press.
    const missed = seats.read(navigator.getGamepads());
    missed.filter(({type}) => type === 'gamepads').forEach(send);
    poll();
  }

  addEventListener('focus', reconsider);
  addEventListener('blur', reconsider);
  store.subscribe(({mayHaveGamepads}, before) => {
    if (mayHaveGamepads !== before.mayHaveGamepads) reconsider();
  });
  reconsider();
}
