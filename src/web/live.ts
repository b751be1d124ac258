import {create} from 'zustand';

import type {LiveGameList, Scores} from '../network/api.ts';

/** Milliseconds before trying the server again. */
const RETRY_DELAY = 2000;

interface Live {
  readonly isConnected: boolean;
  /** Absent until the server has first answered. */
  readonly scores?: Scores;
  readonly games: LiveGameList;
}

const NO_GAMES: LiveGameList = {count: 0, games: []};

export const useLive = create<Live>(() => ({
  isConnected: false,
  games: NO_GAMES,
}));

/** Keeps `useLive` up to date for as long as the page is open. */
export function followServer(): void {
  let source: EventSource | undefined;
  let retry: number | undefined;

  function reconnect(): void {
    clearTimeout(retry);
    source?.close();
    // Browsers allow a server six connections, so hidden tabs give theirs up.
    if (document.hidden) return;
    source = new EventSource('api/events');
    for (const topic of ['scores', 'games']) {
      source.addEventListener(topic, ({data}) =>
        useLive.setState({[topic]: JSON.parse(data), isConnected: true}),
      );
    }
    // Left to itself, an EventSource gives up for good after a refusal.
    source.addEventListener('error', () => {
      source?.close();
      useLive.setState({isConnected: false, games: NO_GAMES});
      retry = window.setTimeout(reconnect, RETRY_DELAY);
    });
  }

  document.addEventListener('visibilitychange', reconnect);
  reconnect();
}
