/** @fileoverview The desktop app's main process. */

import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';

import {app, type BrowserWindow, clipboard, Menu} from 'electron';

import {DESKTOP} from '../controller/abilities.ts';
import {CHANNELS} from '../controller/bridge/channels.ts';
import type {Controller} from '../controller/controller.ts';
import type {Request} from '../controller/dispatch.ts';
import type {DesktopLaunch} from '../node/desktop_launch.ts';
import {openLog} from '../node/log.ts';
import {startController} from '../node/start_controller.ts';
import {profileFolder} from '../node/storage/folder.ts';
import {readArguments} from './arguments.ts';
import {connect} from './ipc.ts';
import {showMenu} from './menu.ts';
import {declareScheme, servePage} from './page.ts';
import {ReplayFiles} from './replays.ts';
import {setUpChromium} from './switches.ts';
import {
  bringForward,
  followFullScreen,
  openWindow,
  reportAttention,
} from './window.ts';

const SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** However the app is asked to end, the game is saved first. */
function saveBeforeQuitting(session: Promise<Controller>): void {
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

async function showWindow(
  session: Promise<Controller>,
  {start, begin}: Request,
): Promise<BrowserWindow> {
  await app.whenReady();
  servePage();
  const window = openWindow();
  // A game must not run before there is a page to show it.
  window.webContents.ipc.once(CHANNELS.watch, () => {
    if (start) void session.then(controller => controller.open({start, begin}));
  });
  connect(window.webContents, session);
  return window;
}

/** Does what a later launch asks, in the window that is already open. */
type Opener = (request: DesktopLaunch) => Promise<void>;

/** Opens the session and the window side by side, then joins them. */
async function startDesktop(request: DesktopLaunch): Promise<Opener> {
  const begin =
    request.bots &&
    (await import('../node/bots/live.ts')).beginWith(
      request.bots,
      console.error,
    );
  const first = {...request.launch, begin};
  const session = startController({
    launch: {...first, start: false},
    log: request.log && openLog(request.log),
    spectate:
      request.report &&
      (await import('../node/network/reporter.ts')).reportTo(request.report),
    frontEnd: {
      can: DESKTOP,
      locales: app.getPreferredSystemLanguages(),
      exportReplay: (name, text) => replays.save(name, text),
      exportData: (name, file) => replays.save(name, file),
      async copy(text) {
        clipboard.writeText(text);
        return 'copied';
      },
      pickReplay: () => void replays.pick(),
      exit: () => app.quit(),
    },
  });
  saveBeforeQuitting(session);
  const [controller, window] = await Promise.all([
    session,
    showWindow(session, first),
  ]);
  const replays: ReplayFiles = new ReplayFiles(window, controller);
  reportAttention(window, controller);
  followFullScreen(window, controller);
  showMenu(window, controller, () => void replays.pick());
  if (request.replayPath) await replays.open(request.replayPath);

  return async ({launch, replayPath, report, log}) => {
    if (window.isDestroyed()) return;
    bringForward(window);
    controller.open(launch);
    if (report || log) controller.notify(controller.t('desktop.alreadyOpen'));
    if (replayPath) await replays.open(replayPath);
  };
}

function canWriteIn(folder: string): boolean {
  try {
    mkdirSync(folder, {recursive: true});
    writeFileSync(join(folder, 'writable'), 'yes');
    return true;
  } catch {
    return false;
  }
}

/**
 * Hands the request to the app that is already open, if there is one. Bots get an
 * app of their own, which has their command's environment and error output.
 */
function isHandedOver(request: DesktopLaunch): boolean {
  const profile = profileFolder();
  app.setPath('userData', request.bots ? join(profile, 'bots') : profile);
  if (request.bots) return false;
  // The lock is a file in the profile. A full disk must not pass for a rival.
  return canWriteIn(profile) && !app.requestSingleInstanceLock(request);
}

async function main(): Promise<void> {
  const request = readArguments(process.argv, process.cwd());
  if (isHandedOver(request)) return app.exit();
  setUpChromium();
  declareScheme();
  // Spares building Electron's default menu, which ours replaces.
  Menu.setApplicationMenu(null);

  const desktop = startDesktop(request);
  const open = async (later: DesktopLaunch): Promise<void> =>
    (await desktop)(later);
  // The request comes along whole, as Chromium reorders the arguments.
  app.on('second-instance', (_event, _args, _folder, later) => {
    void open(later as DesktopLaunch);
  });
  app.on('open-file', (event, replayPath) => {
    event.preventDefault();
    void open({launch: {}, replayPath});
  });
  await desktop;
}

main().catch((error: Error) => {
  console.error(`brickgame: ${error.message}`);
  app.exit(1);
});
