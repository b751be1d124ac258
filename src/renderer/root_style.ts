/** @fileoverview What the styles hang on: their unit, the body and the looks. */

import {type Body, bodyFor, fit} from './device/body.ts';
import {store} from './store.ts';

/** Call before the first render, so that the page is laid out only once. */
export function styleRoot(container: HTMLElement): void {
  const root = document.documentElement;
  let room = container.getBoundingClientRect();
  let wanted: Body = bodyFor(store.getState(), 'upright');

  function apply(): void {
    const {layout, caseColour, language} = store.getState().look;
    const {body, fills, rem} = fit(room, layout, wanted);
    root.lang = language;
    root.style.fontSize = `${rem}px`;
    Object.assign(root.dataset, {body, fills, layout, caseColour});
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
  apply();
}
