import {type BrowserWindow, Menu} from 'electron';

import type {Controller} from '../controller/controller.ts';
import {type MenuActions, menuTemplate, ticksOf} from './menu_template.ts';

/**
 * Sets the native menu, and keeps its language and its ticks up to date. Its bar
 * shows except in full screen.
 */
export function showMenu(
  window: BrowserWindow,
  controller: Controller,
  pickReplay: () => void,
): void {
  let shown = '';
  const actions: MenuActions = {
    send: command => controller.send(command),
    pickReplay,
  };
  const pause = (): void => controller.send({type: 'interrupt'});
  const showBar = (): void => {
    if (window.isDestroyed()) return;
    window.setMenuBarVisibility(!controller.view.look.fullScreen);
  };
  const update = (): void => {
    const {look} = controller.view;
    const ticks = ticksOf(look);
    const wanted = JSON.stringify([look.language, ticks]);
    if (wanted === shown) return;
    shown = wanted;
    const items = menuTemplate(controller.t, ticks, actions);
    const menu = Menu.buildFromTemplate(items);
    // An open menu takes the keys, yet the window keeps the focus.
    for (const {submenu} of menu.items) submenu?.on('menu-will-show', pause);
    Menu.setApplicationMenu(menu);
    showBar();
  };
  // After these events Electron puts back the bar as it last saw it: hidden.
  window.on('enter-full-screen', () => setImmediate(showBar));
  window.on('leave-full-screen', () => setImmediate(showBar));
  controller.subscribe(({look}) => look && update());
  update();
}
