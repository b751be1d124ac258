import {create} from 'zustand';

import {
  HEARTBEAT,
  type LiveGameList,
  type LiveMatch,
  type Scores,
  type ServerAddresses,
  type TableSize,
} from '../../online/api.ts';
import type {Ladders} from '../../online/ladders.ts';

/** Milliseconds before trying the server again. */
export const RETRY_DELAY = 2000;
/** A frozen server, or a pulled cable, closes nothing: it only goes quiet. */
const LONGEST_SILENCE = 2.5 * HEARTBEAT;
const TOPICS = [
  'ladders',
  'scores',
  'sizes',
  'games',
  'removals',
  'addresses',
  'matches',
];

/** What is optional is absent until the server has first answered. */
export interface Live {
  readonly connection: 'connecting' | 'live' | 'offline';
  readonly games: LiveGameList;
  readonly matches?: readonly LiveMatch[];
  readonly scores?: Scores;
  readonly ladders?: Ladders;
  readonly sizes?: readonly TableSize[];
  readonly removals?: number;
  readonly addresses?: ServerAddresses;
}

const NO_GAMES: LiveGameList = {count: 0, games: []};

export const useLive = create<Live>(() => ({
  connection: 'connecting',
  games: NO_GAMES,
}));

/** Keeps `useLive` up to date for as long as the page is open. */
export function followServer(): void {
  let source: EventSource | undefined;
  let timer: number | undefined;

  function schedule(step: () => void, delay: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(step, delay);
  }

  function awaitNews(): void {
    schedule(giveUp, LONGEST_SILENCE);
  }

  function giveUp(): void {
    source?.close();
    useLive.setState({connection: 'offline', games: NO_GAMES, matches: []});
    schedule(reconnect, RETRY_DELAY);
  }

  function reconnect(): void {
    clearTimeout(timer);
    source?.close();
    // Browsers allow a server six connections, so hidden tabs give theirs up.
    if (document.hidden) return;
    source = new EventSource('api/events');
    for (const topic of TOPICS) {
      source.addEventListener(topic, ({data}) => {
        useLive.setState({[topic]: JSON.parse(data), connection: 'live'});
        awaitNews();
      });
    }
    source.addEventListener('heartbeat', awaitNews);
    // Left to itself, an EventSource gives up for good after a refusal.
    source.addEventListener('error', giveUp);
    awaitNews();
  }

  document.addEventListener('visibilitychange', reconnect);
  reconnect();
}
