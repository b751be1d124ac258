/** @fileoverview Keeps the controller in step with the tab that it lives in. */

import type {Controller} from '../../controller/controller.ts';
import {LEASE, type Ownership} from './store/ownership.ts';

/** Pauses, and so saves, whenever the player cannot be watching. */
export function reportAttention(
  controller: Controller,
  ownership: Ownership,
): void {
  const focus = (focused: boolean): void =>
    controller.send({type: 'focus', focused});
  const show = (isShown: boolean): void => {
    ownership.setPresent(isShown);
    focus(isShown);
  };
  addEventListener('focus', () => focus(true));
  addEventListener('blur', () => focus(false));
  addEventListener('pagehide', () => show(false));
  addEventListener('pageshow', () => show(!document.hidden));
  document.addEventListener('visibilitychange', () => show(!document.hidden));
  // Turning a phone moves every button from under the thumbs.
  screen.orientation?.addEventListener('change', () =>
    controller.send({type: 'interrupt'}),
  );

  ownership.onLoss = (): void => {
    controller.send({type: 'openPage', page: 'menu'});
    controller.notify(controller.t('notice.takenOver'));
  };
  // By then, the game of a tab that has just crashed is free to be continued.
  setTimeout(() => {
    if (controller.depth === 0 && !document.hidden) focus(true);
  }, LEASE.length);
}

/** A page may fill the screen only when asked, so it always begins without. */
export function followFullScreen(controller: Controller): void {
  const isFull = (): boolean => Boolean(document.fullscreenElement);
  const report = (): void => {
    if (controller.view.look.fullScreen === isFull()) return;
    controller.send({type: 'toggle', setting: 'fullScreen', to: isFull()});
  };
  report();
  document.addEventListener('fullscreenchange', report);
  controller.subscribe(({look}) => {
    if (!look || look.fullScreen === isFull()) return;
    if (isFull()) void document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(report);
  });
}

/** The browser's bars, and what lies outside the safe area, take the case's colour. */
export function followCaseColour(): void {
  const root = document.documentElement;
  const meta = document.querySelector<HTMLMetaElement>('[name=theme-color]')!;
  const follow = (): void => {
    meta.content = getComputedStyle(root).backgroundColor;
  };
  new MutationObserver(follow).observe(root, {
    attributeFilter: ['data-case-colour', 'data-fills', 'data-layout'],
  });
}

/**
 * Makes the browser's Back do what Esc does, and leave only from the menu. The
 * history gains its entries as screens open, since browsers skip any that a page
 * adds in answer to Back.
 */
export function followBackButton(controller: Controller): void {
  const levelNow = (): number => Number(history.state) || 0;
  let level = levelNow();
  let isUnwinding = false;

  function follow(): void {
    if (isUnwinding) return;
    const {depth, view} = controller;
    // A game takes one press to pause, and another to leave.
    const wanted = depth + Number(view.panel === null);
    while (level < wanted) history.pushState(++level, '');
    isUnwinding = wanted === 0 && level > 0;
    if (isUnwinding) history.go(-level);
  }

  addEventListener('popstate', () => {
    const isBack = !isUnwinding && levelNow() < level;
    level = levelNow();
    isUnwinding = false;
    if (isBack) controller.send({type: 'tap', key: 'Button:menu'});
    follow();
  });
  controller.subscribe(changed => 'panel' in changed && follow());
  follow();
}
