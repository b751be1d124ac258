import {app} from 'electron';

import type {Controller} from '../controller/controller.ts';

const SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** However the app is asked to end, the game is saved first. */
export function saveBeforeQuitting(session: Promise<Controller>): void {
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    const controller = await session;
    const {reminders, unsaved} = await controller.close();
    for (const line of reminders) console.error(`brickgame: ${line}`);
    if (unsaved) console.error(`brickgame: ${unsaved}`);
    app.exit(unsaved ? 1 : 0);
  };
  app.on('will-quit', event => {
    event.preventDefault();
    closing ??= close();
  });
  app.on('window-all-closed', () => app.quit());
  // Chromium sets its own handlers as it starts, so ours must come later.
  void app.whenReady().then(() => {
    for (const signal of SIGNALS) process.on(signal, () => app.quit());
  });
}
