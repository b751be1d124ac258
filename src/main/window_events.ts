import {type BrowserWindow, powerMonitor} from 'electron';

import type {Controller} from '../controller/controller.ts';

/** Pauses the game whenever the player cannot be watching it. */
export function reportAttention(
  window: BrowserWindow,
  controller: Controller,
): void {
  const focus = (focused: boolean): void =>
    controller.send({type: 'focus', focused});
  const interrupt = (): void => controller.send({type: 'interrupt'});
  window.on('focus', () => focus(true));
  window.on('blur', () => focus(false));
  window.on('minimize', () => focus(false));
  window.on('hide', () => focus(false));
  // macOS hides and shows a window that goes full screen, with no new focus.
  window.on('show', () => window.isFocused() && focus(true));
  window.on('restore', () => {
    // Under X11, a lone window otherwise comes back deaf to keys until a click.
    window.focus();
    focus(window.isFocused());
  });
  window.on('unresponsive', interrupt);
  // The menu bar can take the keys from the page.
  window.webContents.on('blur', interrupt);
  window.webContents.on('render-process-gone', interrupt);
  powerMonitor.on('suspend', interrupt);
  powerMonitor.on('lock-screen', interrupt);
}

/** Keeps the window and the setting in step, whichever of them changes. */
export function followFullScreen(
  window: BrowserWindow,
  controller: Controller,
): void {
  let fullScreen = false;
  const apply = (): void => {
    if (controller.view.look.fullScreen === fullScreen) return;
    fullScreen = !fullScreen;
    window.setFullScreen(fullScreen);
  };
  const report = (to: boolean): void => {
    fullScreen = to;
    controller.send({type: 'toggle', setting: 'fullScreen', to});
  };
  window.on('enter-full-screen', () => report(true));
  window.on('leave-full-screen', () => report(false));
  controller.subscribe(({look}) => look && apply());
  apply();
}
