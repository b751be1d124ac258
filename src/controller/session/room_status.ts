/** @fileoverview What a player is told of a room. Each line follows from its state. */

import type {ClientMatch} from '../../online/match/client_match.ts';
import type {RoomSeat} from '../../online/rooms/contract.ts';
import type {RoomClient} from '../../online/rooms/room_client.ts';
import {formatChange, formatTime} from '../../online/text/format.ts';
import type {Translate} from '../texts/catalogue.ts';
import {modeName} from '../texts/phrases.ts';

type Person = Extract<RoomSeat, {kind: 'person'}> & {readonly seat: number};

export function nameOrGuest(t: Translate, name?: string): string {
  return name === '' ? t('online.guest') : (name ?? '');
}

export function othersIn(t: Translate, {state}: RoomClient): Person[] {
  return state.seats.flatMap((each, seat) =>
    each.kind === 'person' && seat !== state.seat
      ? {...each, name: nameOrGuest(t, each.name), seat}
      : [],
  );
}

export function hasFreeSeat({state}: RoomClient): boolean {
  return state.seats.some(({kind}) => kind === 'empty');
}

/** Whether this player has played a match here, and the game is still the same. */
export function isRematch({state, match, isGameChanged}: RoomClient): boolean {
  return (
    state.phase !== 'waiting' && match?.seat !== undefined && !isGameChanged
  );
}

function listed(people: ReadonlyArray<{name: string}>): {names: string} {
  return {names: people.map(({name}) => name).join(', ')};
}

/** The names of those who played the last match, and are no longer here. */
function leavers(t: Translate, room: RoomClient): string[] {
  const {match} = room;
  const rivals = (match?.names ?? []).flatMap((name, seat) =>
    name === undefined || seat === match?.seat ? [] : nameOrGuest(t, name),
  );
  const here = othersIn(t, room).map(({name}) => name);
  // A name that is missing from a room that is no emptier has only been changed.
  if (here.length >= rivals.length || !hasFreeSeat(room)) return [];
  return rivals.filter(name => !here.includes(name));
}

function absences(t: Translate, room: RoomClient): string[] {
  const away = othersIn(t, room).filter(({away}) => away);
  return [
    ...leavers(t, room).map(name => t('online.left', {name})),
    ...away.map(({name, secondsLeft = 0}) =>
      t('online.away', {name, time: formatTime(secondsLeft * 1000, 0)}),
    ),
  ];
}

function quickLines(t: Translate, room: RoomClient): string[] {
  const [rival] = othersIn(t, room);
  const seconds = room.state.secondsToAnswer;
  if (!rival && room.isReady) return [t('online.seeking')];
  if (!rival || seconds === undefined) return absences(t, room);
  const key = room.isReady ? 'online.awaitAnswer' : 'online.answer';
  return [t(key, {name: rival.name, seconds})];
}

/** What stands between friends and their next match. */
function awaited(t: Translate, room: RoomClient): string[] {
  const {choice, phase} = room.state;
  const here = othersIn(t, room).filter(({away}) => !away);
  const ready = here.filter(each => each.ready);
  const unready = here.filter(each => !each.ready);
  if (room.isGameChanged) {
    return [t('online.changed', {game: modeName(t, choice.mode)})];
  }
  if (hasFreeSeat(room)) return [t('online.awaitPlayers')];
  if (room.isReady) {
    return unready.length > 0 ? [t('online.awaitOthers', listed(unready))] : [];
  }
  if (ready.length === 0)
    return phase === 'waiting' ? [t('online.awaitReady')] : [];
  return [t(isRematch(room) ? 'online.asking' : 'online.ready', listed(ready))];
}

/** For the room's page, and for a result. */
export function roomLines(t: Translate, room: RoomClient): string[] {
  const {link, state} = room;
  if (link.state === 'lost') return [t(`online.loss.${link.why}`)];
  if (link.state === 'reconnecting') {
    if (link.outage) return [t(`online.outage.${link.outage}`)];
    return [t(room.isQueuing ? 'online.seeking' : 'remark.reconnecting')];
  }
  if (state.phase === 'playing') return [];
  if (state.seat === undefined) {
    return [t(hasFreeSeat(room) ? 'online.seatIsFree' : 'online.onlyWatching')];
  }
  if (room.isQuick) return quickLines(t, room);
  return [...absences(t, room), ...awaited(t, room)];
}

export function ratingLines(t: Translate, match?: ClientMatch): string[] {
  const rating = match?.rating;
  if (!rating) return [];
  if (typeof rating === 'string') return [t(`online.rating.${rating}`)];
  const change = formatChange(rating.before, rating.after);
  return [t('online.rating.change', {change})];
}

/** The few words that fit beside a match in play. */
export function matchRemark(
  t: Translate,
  room: RoomClient,
  {seat, forfeits, prediction}: ClientMatch,
): string | undefined {
  const {link} = room;
  if (prediction.isOver) return undefined;
  if (link.state === 'reconnecting') {
    const {outage = 'reconnecting', secondsLeft: seconds} = link;
    const what = t(`remark.${outage}`);
    const isAtStake = seat !== undefined && seconds > 0;
    return isAtStake ? t('remark.timed', {what, seconds}) : what;
  }
  if (seat !== undefined && forfeits.has(seat)) return t('remark.forfeited');
  const away = othersIn(t, room).find(
    each => each.away && !forfeits.has(each.seat),
  );
  if (away) {
    const what = t('remark.away', {name: away.name});
    return t('remark.timed', {what, seconds: away.secondsLeft ?? 0});
  }
  return seat === undefined ? t('remark.watching') : undefined;
}
