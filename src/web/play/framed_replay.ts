/** @fileoverview The game as another page holds it, to show one replay. */

import {changesBetween} from '../../controller/bridge/changes.ts';
import type {Bridge} from '../../controller/bridge/channels.ts';
import type {Controller} from '../../controller/controller.ts';
import type {BackEnd} from '../../controller/store/back_end.ts';
import {StoreNotices} from '../../controller/store/notices.ts';
import {Store} from '../../controller/store/store.ts';
import type {Overview} from '../../controller/store/types.ts';
import type {View} from '../../controller/view.ts';
import {mount} from '../../renderer/mount.tsx';
import {FRAME} from '../frame.ts';
import {readStoredSettings} from '../stored_settings.ts';
import {startController} from './start_controller.ts';

/** It has the visitor's settings but none of their games, and keeps nothing. */
function viewersStore(settings: Overview['settings']): Store {
  const nothing = async (): Promise<undefined> => undefined;
  const backEnd: BackEnd = {
    overview: async () => ({records: [], wins: [], unfinished: [], settings}),
    history: nothing,
    game: nothing,
    outbox: nothing,
    page: nothing,
    claim: nothing,
    commit: async writes => writes.map(() => true),
    examine: nothing,
    close: nothing,
  };
  return new Store(backEnd, new StoreNotices());
}

/** The page is the case, and a visitor's record has no bearing on another's game. */
function framed(view: View): View {
  const {look, display} = view;
  return {
    ...view,
    look: {...look, layout: 'screen'},
    display: display && {
      ...display,
      readouts: display.readouts.filter(({name}) => name !== 'record'),
    },
  };
}

function bridgeTo(controller: Controller): Bridge {
  return {
    watch(show) {
      let shown = framed(controller.view);
      show([[[], {...shown, mayHaveGamepads: 'getGamepads' in navigator}]]);
      controller.subscribe(() => {
        const before = shown;
        shown = framed(controller.view);
        // Part by part, since the renderer's copy has a part of its own.
        const parts = Object.keys(shown) as Array<keyof View>;
        show(
          parts.flatMap(part =>
            changesBetween(before[part], shown[part], [part]),
          ),
        );
      });
    },
    // A view may send while it is being drawn, and the controller is not re-entrant.
    send: command => queueMicrotask(() => controller.send(command)),
  };
}

function replayFromParent(): Promise<string> {
  return new Promise(resolve => {
    addEventListener('message', ({source, origin, data}) => {
      if (source === parent && origin === location.origin) resolve(data);
    });
    parent.postMessage(FRAME.ready);
  });
}

/** `file` is a replay file's text. */
export async function showReplay(
  file: string,
  settings: Overview['settings'],
  onLeave: () => void,
): Promise<void> {
  const controller = await startController(viewersStore(settings), {
    server: '',
  });
  const bytes = new TextEncoder().encode(file);
  controller.send({type: 'openReplay', bytes});
  // A file that was refused leaves its notice in view.
  if (controller.depth > 0) {
    controller.subscribe(() => controller.depth === 0 && onLeave());
  }
  document.addEventListener('visibilitychange', () =>
    controller.send({type: 'interrupt'}),
  );
  await mount(bridgeTo(controller), 'afterTap');
}

export async function showFramedReplay(): Promise<void> {
  const settings = await readStoredSettings();
  await showReplay(await replayFromParent(), settings, () =>
    parent.postMessage(FRAME.closed),
  );
}
