/** @fileoverview The page's address: a table, a player and a replay each have one. */

import {type MouseEvent, useSyncExternalStore} from 'react';

import {findMode} from '../../games/modes.ts';
import type {TableName} from '../../online/api.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {UNVERIFIED} from './table_names.ts';

export const PAGE_URL = new URL('.', location.href).href.replace(/\/$/, '');
/** Marks an entry of the history that has the page itself just before it. */
const OVER_PAGE = 'overPage';
const REPLAY_LINK = /^#(replay|match)=(\d{1,15})$/;

/** An entry's replay, or a match's. */
export interface LinkedReplay {
  readonly isMatch: boolean;
  readonly id: number;
}

function onAddress(listener: () => void): () => void {
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

export function replayLink(id: number, kind = 'replay'): string {
  return `#${kind}=${id}`;
}

export function useLinkedReplay(): LinkedReplay | undefined {
  const hash = useSyncExternalStore(onAddress, () => location.hash);
  const [, kind, id] = REPLAY_LINK.exec(hash) ?? [];
  return kind ? {isMatch: kind === 'match', id: Number(id)} : undefined;
}

export function playerLink(player: string): string {
  return `?${new URLSearchParams({player})}`;
}

/** Empty if the address names nobody. */
export function useLinkedPlayer(): string {
  const search = useSyncExternalStore(onAddress, () => location.search);
  return cleanNickname(new URLSearchParams(search).get('player') ?? '');
}

export function tableLink({ranking, mode, variant}: TableName): string {
  const query = new URLSearchParams({table: mode ?? ranking});
  if (variant) query.set('variant', variant);
  if (ranking === 'programs') query.set('ranking', ranking);
  return `?${query}`;
}

export function useLinkedTable(): TableName | undefined {
  const search = useSyncExternalStore(onAddress, () => location.search);
  const query = new URLSearchParams(search);
  const mode = query.get('table') ?? '';
  if (mode === UNVERIFIED.ranking) return UNVERIFIED;
  const ranking = query.get('ranking') === 'programs' ? 'programs' : 'people';
  return findMode(mode) && {ranking, mode, variant: query.get('variant') ?? ''};
}

/** Follows a link with no reload, and leaves the focus on it, to return to. */
export function follow(event: MouseEvent<HTMLAnchorElement>): void {
  // These ask for a new tab or window.
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const {href, hash} = event.currentTarget;
  const isOverPage = hash !== '' || location.search === '';
  history.pushState(isOverPage ? OVER_PAGE : null, '', href);
  window.dispatchEvent(new Event('popstate'));
}

/** Leaves no entry in the history for the Back button to stumble over. */
function leaveFor(address: string): void {
  if (history.state === OVER_PAGE) return history.back();
  // Setting an empty hash would scroll the page to its top.
  history.replaceState(null, '', address);
  window.dispatchEvent(new Event('popstate'));
}

export function leaveReplay(): void {
  leaveFor(location.pathname + location.search);
}

export function leaveTable(): void {
  leaveFor(location.pathname);
}
