/** @fileoverview The handheld in a page: the desktop's controller and renderer. */

import type {Bridge} from '../../controller/bridge/channels.ts';
import type {Launch} from '../../controller/commands.ts';
import type {Controller} from '../../controller/controller.ts';
import {openCard} from '../../controller/screens/ways_in.ts';
import {SECRET} from '../../online/players.ts';
import {mount} from '../../renderer/mount.tsx';
import {showFramedReplay} from './framed_replay.ts';
import {
  followBackButton,
  followCaseColour,
  followFullScreen,
  reportAttention,
} from './page_events.ts';
import {startController} from './start_controller.ts';
import {openTabStore} from './store/back_end.ts';
import {keepForOffline, Updates} from './updates.ts';

/** Joins the renderer to a controller in the same page. */
function bridgeTo(controller: Controller): Bridge {
  return {
    watch(show) {
      const mayHaveGamepads = 'getGamepads' in navigator;
      show([[[], {...controller.view, mayHaveGamepads}]]);
      controller.subscribe((_parts, changes) => show(changes));
    },
    // A view may send while it is being drawn, and the controller is not re-entrant.
    send: command => queueMicrotask(() => controller.send(command)),
  };
}

const query = new URLSearchParams(location.search);

/** Takes a player card's secret out of the address, and so out of the history. */
function takeCard(): string | undefined {
  const [, secret] = location.hash.split('#card=');
  if (secret === undefined) return undefined;
  history.replaceState(history.state, '', location.pathname + location.search);
  return SECRET.test(secret) ? secret : undefined;
}

/** A score server names itself in the page that it serves. */
function launch(): Launch {
  const path =
    document.querySelector<HTMLMetaElement>('[name=server]')?.content;
  const day = query.get('day');
  const game = {
    mode: query.get('mode') ?? undefined,
    options: day ? {day} : undefined,
  };
  if (!path) return {...game, server: ''};
  return {
    ...game,
    server: new URL(path, location.href).href.replace(/\/$/, ''),
    room: query.get('room') ?? undefined,
    watch: query.has('watch'),
  };
}

async function start(): Promise<void> {
  const card = takeCard();
  const isReplay = query.has('watch') && !query.has('room');
  if (isReplay && parent !== window) return showFramedReplay();
  const {store, ownership} = openTabStore();
  const request = launch();
  const updates = new Updates(store);
  const controller = await startController(store, request, resume =>
    updates.seek(resume),
  );
  const offer = (secret?: string): void => {
    if (secret)
      controller.open({start: true, begin: app => openCard(app, secret)});
  };
  offer(card);
  addEventListener('hashchange', () => offer(takeCard()));
  updates.follow(controller);
  reportAttention(controller, ownership);
  followFullScreen(controller);
  followBackButton(controller);
  followCaseColour();
  await mount(bridgeTo(controller), 'afterTap');
  keepForOffline(Boolean(request.server));
}

start().catch(error => {
  // The texts are what a start has to fetch, so this line is in the page itself.
  document
    .getElementById('root')!
    .replaceWith(
      document.querySelector<HTMLTemplateElement>('#not-fetched')!.content,
    );
  throw error;
});
