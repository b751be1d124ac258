import {type Modifier, MODIFIERS} from '../../controller/view.ts';
import {focusCursor} from '../panel/cursor.ts';
import {send, store} from '../store.ts';

/** Tab moves the focus, and F keys are the native menu's. */
const RESERVED = /^(Tab|F\d+)$/;
const ACTIVATES = /^(Enter|NumpadEnter|Space)$/;
const SLIDES = /^(Arrow.*|Home|End|PageUp|PageDown)$/;

/** Whether the control that has the focus has its own use for a key. */
function takes(target: EventTarget | null, code: string): boolean {
  if (target instanceof HTMLInputElement) {
    return target.type !== 'range' || SLIDES.test(code);
  }
  // A row's keys are the controller's, which knows where the cursor is.
  const isButton = target instanceof HTMLButtonElement && !target.dataset.row;
  return isButton && ACTIVATES.test(code);
}

/** The modifiers that are down, but for those that are plain keys for now. */
function chordOf(event: KeyboardEvent): Modifier[] {
  const {modifiers} = store.getState();
  return MODIFIERS.filter(
    name => event.getModifierState(name) && !modifiers.includes(name),
  );
}

/** While a key is being chosen every key is plain, so that each gets an answer. */
function isReserved(code: string): boolean {
  const isChoosing = store.getState().modifiers.length === MODIFIERS.length;
  return code === '' || (!isChoosing && RESERVED.test(code));
}

/** Sends keys by their physical place, so that any layout plays alike. */
export function watchKeyboard(): void {
  const held = new Set<string>();
  const release = (key: string): void => {
    if (held.delete(key)) send({type: 'key', key, down: false});
  };
  const releaseAll = (): void => held.forEach(release);

  addEventListener('keydown', event => {
    const {code: key, target, repeat} = event;
    const chord = chordOf(event);
    // While Command is down, macOS reports no other key's release.
    if (chord.includes('Meta')) return releaseAll();
    if (chord.length > 0 || isReserved(key)) return;
    if (takes(target, key)) return;
    // The native menu gets only the keys that the page leaves.
    event.preventDefault();
    // A key that went down elsewhere must not act here by repeating.
    if (repeat && !held.has(key)) return;
    held.add(key);
    send({type: 'key', key, down: true});
    // Shift may be on its way to Shift+Tab.
    if (!key.startsWith('Shift')) focusCursor();
  });
  addEventListener('keyup', event => {
    if (held.has(event.code)) event.preventDefault();
    if (event.key === 'Meta') releaseAll();
    else release(event.code);
  });
  addEventListener('blur', releaseAll);
}
