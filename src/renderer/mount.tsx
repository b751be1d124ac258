/** @fileoverview Starts the page, and tells the controller what only a page knows. */

import './styles/index.css';

import {flushSync} from 'react-dom';
import {createRoot} from 'react-dom/client';

import type {Bridge} from '../controller/bridge/channels.ts';
import type {Command} from '../controller/commands.ts';
import {App} from './app.tsx';
import {type Body, bodyFor, fit} from './device/body.ts';
import {acceptDroppedReplays} from './input/drop.ts';
import {watchGamepads} from './input/gamepads.ts';
import {watchGlassTouches} from './input/glass_touches.ts';
import {watchKeyboard} from './input/keyboard.ts';
import {powerOn} from './screen/glass.tsx';
import {playSounds, type SoundStart} from './sound/speaker.ts';
import {connect, send, store} from './store.ts';

const TOUCH_SCREEN = matchMedia('(pointer: coarse)');

/**
 * Sets what the styles hang on: their unit, the body and the looks. Call before
 * the first render, so that the page is laid out only once.
 */
function styleRoot(container: HTMLElement): void {
  const root = document.documentElement;
  let room = container.getBoundingClientRect();
  let wanted: Body = bodyFor(store.getState(), 'upright');

  function apply(): void {
    const {layout, caseColour, language} = store.getState().look;
    const isTouch = TOUCH_SCREEN.matches;
    const {body, fills, rem} = fit(room, layout, wanted, isTouch);
    root.lang = language;
    root.style.fontSize = `${rem}px`;
    Object.assign(root.dataset, {body, fills, layout, caseColour});
    store.setState({isTouch, isBare: fills && layout === 'screen'});
  }

  store.subscribe((view, before) => {
    const last = wanted;
    wanted = bodyFor(view, last);
    if (wanted !== last || view.look !== before.look) apply();
  });
  new ResizeObserver(([{contentRect}]) => {
    room = contentRect;
    apply();
  }).observe(container);
  TOUCH_SCREEN.addEventListener('change', apply);
  apply();
}

/** Sends what a media query says, now and at each change. */
function reportMedia(
  query: MediaQueryList,
  command: (matches: boolean) => Command,
): void {
  const report = (): void => send(command(query.matches));
  query.addEventListener('change', report);
  report();
}

/** No event tells of a new layout, so it is read again with each focus. */
function reportKeyCaptions(): void {
  const report = async (): Promise<void> => {
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => null);
    if (layout) send({type: 'layout', captions: Object.fromEntries(layout)});
  };
  addEventListener('focus', () => void report());
  void report();
}

/** Just those that `sample` needs. One that came later would move the page. */
function loadFonts(sample: string): Promise<unknown> {
  return Promise.allSettled(
    ['normal', 'bold'].map(weight =>
      document.fonts.load(`${weight} 1em Handjet`, sample),
    ),
  );
}

/** Draws the handheld in the page's `#root`, and sends it the player's input. */
export async function mount(
  bridge: Bridge,
  sound: SoundStart = 'atOnce',
): Promise<void> {
  const hasView = connect(bridge);
  reportMedia(matchMedia('(prefers-reduced-motion: reduce)'), reduced => ({
    type: 'reducedMotion',
    reduced,
  }));
  reportMedia(TOUCH_SCREEN, present => ({type: 'touchScreen', present}));
  reportKeyCaptions();
  await Promise.all([
    loadFonts('BrickGame'),
    hasView.then(() => loadFonts(store.getState().captions.pause)),
  ]);
  const container = document.getElementById('root')!;
  styleRoot(container);
  flushSync(() => createRoot(container).render(<App />));
  watchKeyboard();
  watchGlassTouches();
  watchGamepads();
  acceptDroppedReplays();
  playSounds(sound);
  powerOn();
}
