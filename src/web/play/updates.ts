/** @fileoverview Keeps the page for offline use, and in step with its host. */

import type {Launch} from '../../controller/commands.ts';
import type {Controller} from '../../controller/controller.ts';
import type {Store} from '../../controller/store/store.ts';

/** The build names itself in the address of the page's script. */
const BUILD = /index\.js\?build=(\w+)/;
/** In milliseconds. Hosts that take turns may differ while they are upgraded. */
const LEAST_GAP = 30_000;
const NOTE = 'brickgame.update';

/** What a page that reloads itself leaves for the next. */
interface Note {
  readonly date?: number;
  readonly resume?: Launch;
}

function readNote(): Note {
  return JSON.parse(sessionStorage.getItem(NOTE) ?? '{}');
}

function writeNote(note: Note): void {
  sessionStorage.setItem(NOTE, JSON.stringify(note));
}

/** It asks just as a reload would, so a service worker may be the one to answer. */
async function wouldReloadBringAnother(): Promise<boolean> {
  const response = await fetch('./', {cache: 'no-cache'});
  const served = BUILD.exec(await response.text())?.[1];
  const own = BUILD.exec(document.head.innerHTML)?.[1];
  return served !== undefined && served !== own;
}

/** Plain HTTP has no service workers. Where one is refused, the page needs the network. */
export function keepForOffline(hasServer: boolean): void {
  const workers = navigator.serviceWorker;
  workers?.register('offline.js').catch(console.warn);
  if (!hasServer) return;
  workers?.register('add_slash.js', {scope: '../play'}).catch(console.warn);
}

/** Reloads the page for a new build, but only when that loses nothing. */
export class Updates {
  private controller?: Controller;
  /** A screen that cannot go on without an update, and the way back to it. */
  private stuck?: {readonly depth: number; readonly resume: Launch};

  constructor(private readonly store: Store) {}

  /** Looks for an update at each return to the menu, and to the page. */
  follow(controller: Controller): void {
    this.controller = controller;
    let wasIdle = this.isIdle();
    controller.subscribe(() => {
      if (this.stuck?.depth !== controller.depth) this.stuck = undefined;
      if (!wasIdle && this.isIdle()) this.look();
      wasIdle = this.isIdle();
    });
    addEventListener('online', () => this.look());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.look();
    });
    navigator.serviceWorker?.addEventListener('controllerchange', () =>
      this.reloadIfSafe(),
    );
    this.resume().catch(console.warn);
  }

  /** The screen on top has failed in a way that an update may cure. */
  seek(resume: Launch = {}): void {
    this.stuck = this.controller && {depth: this.controller.depth, resume};
    this.look();
  }

  private async resume(): Promise<void> {
    const {date, resume} = readNote();
    if (!resume) return;
    writeNote({date});
    const controller = this.controller!;
    // A room in the address bar has opened by itself.
    if (controller.depth === 0) controller.open(resume);
    controller.notify(controller.t('notice.updated'));
  }

  private isIdle(): boolean {
    return this.controller?.depth === 0 && !this.controller.view.notice;
  }

  private isSafe(): boolean {
    const {hasGame, view} = this.controller!;
    const isFree = this.stuck
      ? !hasGame && !view.panel?.editing
      : this.isIdle();
    return isFree && this.store.isAllSaved;
  }

  /** With no network both of these fail, and the page goes on as it is. */
  private look(): void {
    void navigator.serviceWorker?.ready
      .then(registration => registration.update())
      .catch(() => {});
    this.reloadIfSafe();
  }

  private reloadIfSafe(): void {
    const reload = async (): Promise<void> => {
      if (!(await wouldReloadBringAnother())) return;
      await this.controller!.settled();
      const isSoon = Math.abs(Date.now() - (readNote().date ?? 0)) < LEAST_GAP;
      if (isSoon || !this.isSafe()) return;
      writeNote({date: Date.now(), resume: this.stuck?.resume});
      location.reload();
    };
    reload().catch(() => {});
  }
}
