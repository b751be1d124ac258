/** @fileoverview The rows that lead to a room's next match. */

import type {Options} from '../../games/core/options.ts';
import type {RoomClient} from '../../online/rooms/room_client.ts';
import type {App} from '../app.ts';
import {button, type Item, row} from '../panel/items.ts';
import {hasFreeSeat, isRematch} from './room_status.ts';

function ownOptions({selection}: App, {state}: RoomClient): Options {
  return selection.choiceFor(state.choice.mode).options;
}

export function sayReady(app: App, room: RoomClient): void {
  room.ready(ownOptions(app, room));
}

function labelOf(room: RoomClient): string {
  if (room.isQuick && (hasFreeSeat(room) || room.isQueuing)) {
    return room.isReady ? 'seeking' : 'findRival';
  }
  if (room.isReady) return 'asked';
  return isRematch(room) ? 'rematch' : 'ready';
}

/** None takes a request back, so a key that is pressed twice does no harm. */
export function nextMatchRows(app: App, room: RoomClient): Item[] {
  const {t} = app;
  const {link, state, isQuick} = room;
  const isShort = hasFreeSeat(room);
  if (link.state === 'lost') return [];
  if (state.seat === undefined) {
    const maySit = isShort && state.phase !== 'playing';
    return maySit ? [row(t, 'sit', () => room.sit())] : [];
  }
  if (isShort && !isQuick) return [];
  const label = t(`row.${labelOf(room)}`);
  const again = button({id: 'rematch', label}, () => sayReady(app, room));
  if (!isQuick || isShort || room.isQueuing) return [again];
  const other = (): void => room.findRival(ownOptions(app, room));
  return [again, row(t, 'otherRival', other)];
}
