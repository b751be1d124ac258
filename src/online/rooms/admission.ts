/** @fileoverview Who gets which place in a room. */

import type {Phase} from './contract.ts';
import type {Lobby} from './lobby.ts';
import {Member, type RoomContext} from './member.ts';
import type {CheckedRequest, ServerMessage} from './messages.ts';

interface Room {
  readonly context: RoomContext;
  readonly lobby: Lobby;
  readonly phase: Phase;
}

function mayWatch(
  {context, lobby: {watchers}}: Room,
  visitor: string,
): boolean {
  const {watchersPerRoom, roomWatchersPerAddress} = context.limits;
  const own = watchers.filter(each => each.visitor === visitor);
  return (
    watchers.length < watchersPerRoom && own.length < roomWatchersPerAddress
  );
}

function placeAgain(
  member: Member | undefined,
  holder: number | undefined,
): Member | ServerMessage {
  if (!member) return {type: 'bye', why: 'late'};
  if (holder === undefined) return member.takeOver();
  // A tab that wakes must not take the seat back from the one now in use.
  return holder === member.holder ? member : {type: 'bye', why: 'moved'};
}

/** The member that a request names or adds to the room, or else what to answer. */
export function placeFor(
  room: Room,
  request: CheckedRequest,
  visitor: string,
): Member | ServerMessage {
  const {context, lobby, phase} = room;
  const known = 'key' in request ? lobby.memberWith(request.key) : undefined;
  if (request.type === 'return') return placeAgain(known, request.holder);
  const isPlayer = request.type !== 'join' || request.as === 'player';
  const hasRoom = isPlayer
    ? lobby.freeSeats > 0 && phase !== 'playing'
    : mayWatch(room, visitor);
  if (known?.isPlayer && (!known.peer || !hasRoom)) return known.takeOver();
  if (!hasRoom) return {type: 'refused', why: 'full'};
  const member = new Member(context, request.name, isPlayer, visitor);
  member.secretHash = request.secretHash;
  member.nameTrouble = request.trouble;
  member.isProgram = 'program' in request && request.program === true;
  if (request.type === 'quick') lobby.ready(member, request.handling ?? {});
  lobby.members = [...lobby.members, member];
  return member;
}
