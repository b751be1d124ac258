import equal from 'fast-deep-equal/es6/index.js';

import type {Options} from '../../games/core/options.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {Clock} from '../clock.ts';
import {ClientMatch} from '../match/client_match.ts';
import {cleanNickname} from '../text/nickname.ts';
import {handlingOf, named, resolveChoice, rulesOf} from './choices.ts';
import type {
  ConnectionStatus,
  JoinError,
  RoomSeat,
  RoomState,
  Ticket,
} from './contract.ts';
import type {
  MatchMessage,
  Name,
  RoomMessage,
  RoomRequest,
  ServerMessage,
} from './messages.ts';
import {type OpenSocket, ReconnectingSocket} from './reconnecting_socket.ts';

/** Names are cleaned here too, as the server may be anyone's. */
function stateOf(message: RoomMessage): RoomState {
  const {code, maker, choice, seats, seat, watchers, phase} = message;
  return {
    secondsToAnswer: message.secondsToAnswer,
    nameTrouble: message.nameTrouble,
    code: cleanNickname(code),
    maker: maker ?? undefined,
    choice: resolveChoice(choice),
    seats: seats.map(each =>
      each.kind === 'person' ? {...each, name: cleanNickname(each.name)} : each,
    ),
    seat: seat ?? undefined,
    watchers,
    phase,
  };
}

/**
 * A player's or a watcher's side of a room, whatever carries its messages. No
 * request blocks or throws; `state` shows its effect.
 */
export class RoomClient {
  state!: RoomState;
  /** The match that is on, or else the last one. Each is a new object. */
  match: ClientMatch | undefined;
  /** Whether the maker has changed the game since this player was last ready. */
  isGameChanged = false;
  private readonly socket: ReconnectingSocket;
  private readonly listeners = new Set<() => void>();
  private described = '';
  private key = '';
  private handling: Options = {};
  /** What was asked and does not show yet. It is asked again after a drop. */
  private wanted: {ready?: boolean; name?: Name} = {};

  private constructor(
    clock: Clock,
    openSocket: OpenSocket,
    request: RoomRequest,
    answer: (room: RoomClient | JoinError) => void,
  ) {
    if (request.type === 'quick') this.handling = request.handling ?? {};
    if (request.type !== 'return') {
      this.wanted.name = {name: request.name, secret: request.secret};
    }
    const stop = this.listen(() => {
      if (this.link.state !== 'connected') return;
      stop();
      answer(this.described ? this : 'unreachable');
    });
    this.socket = new ReconnectingSocket(clock, openSocket, request, {
      hear: message => this.hear(message),
      changed: () => {
        if (this.link.state === 'connected') this.sendWanted();
        this.announce();
      },
      refused: answer,
      fallback: () => {
        if (!this.state) return request.type === 'quick' ? request : undefined;
        return this.isQuick && this.isReady ? this.quickRequest : undefined;
      },
    });
  }

  /** Answers once, with a room whose state and clock are known. */
  static enter(
    clock: Clock,
    openSocket: OpenSocket,
    request: RoomRequest,
    answer: (room: RoomClient | JoinError) => void,
  ): void {
    new RoomClient(clock, openSocket, request, answer);
  }

  get link(): ConnectionStatus {
    return this.socket.link;
  }

  get ticket(): Ticket {
    const {code, seat} = this.state;
    return {code, key: this.key, as: seat === undefined ? 'watcher' : 'player'};
  }

  get isQuick(): boolean {
    return this.state.maker === undefined;
  }

  /** Whether this player is between two rooms, on the way to a rival. */
  get isQueuing(): boolean {
    return this.socket.request.type === 'quick';
  }

  get isMaker(): boolean {
    return !this.isQuick && this.state.maker === this.state.seat;
  }

  /** As this player has last said, though the server may have yet to hear. */
  get isReady(): boolean {
    return this.wanted.ready ?? this.own?.ready ?? false;
  }

  private get own(): Extract<RoomSeat, {kind: 'person'}> | undefined {
    const own = this.state?.seats[this.state.seat ?? -1];
    return own?.kind === 'person' ? own : undefined;
  }

  private get quickRequest(): RoomRequest {
    const {handling, state, wanted, own} = this;
    const name = state.nameTrouble !== 'nameTaken' && wanted.name;
    const who = {name: '', ...name, program: own?.program};
    return {type: 'quick', ...who, mode: state.choice.mode.id, handling};
  }

  /** Hears when `state`, `link` or `match` has changed. Returns a way to stop. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /**
   * A match starts once every seat is filled and ready; after one, this asks
   * for a rematch. Of `handling`, only the mode's handling options count.
   */
  ready(options: Options): void {
    const {choice, phase, seat} = this.state;
    this.handling = handlingOf({mode: choice.mode, options});
    // A result may show a moment before the room says that its match is over.
    const isOn = phase === 'playing' && !this.match?.prediction.isOver;
    if (isOn || seat === undefined) return;
    this.isGameChanged = false;
    this.want({ready: true});
  }

  unready(): void {
    this.want({ready: false});
  }

  rename(name: Name): void {
    this.want({name});
  }

  /** Leaves a quick match's room, to play whoever else is asking. */
  findRival(options: Options): void {
    this.handling = handlingOf({mode: this.state.choice.mode, options});
    this.wanted.ready = true;
    this.socket.send({type: 'leave'});
    this.socket.askAnew(this.quickRequest);
  }

  /** A watcher takes a seat that is free. */
  sit(): void {
    this.socket.send({type: 'sit'});
    this.sendWanted();
  }

  /** The maker frees the seat of one who is away. */
  free(seat: number): void {
    this.socket.send({type: 'free', seat});
  }

  /**
   * The maker's choice, after which nobody is ready. People who are here keep
   * a seat: `players` rises, or a computer gives way.
   */
  choose(choice: Choice): void {
    const options = rulesOf(choice);
    this.socket.send({type: 'choose', choice: named({...choice, options})});
  }

  /** For good. During a match it is a forfeit. */
  leave(): void {
    this.listeners.clear();
    this.socket.send({type: 'leave'});
    this.socket.end('closed');
  }

  private want(wanted: RoomClient['wanted']): void {
    Object.assign(this.wanted, wanted);
    this.sendWanted();
  }

  private sendWanted(): void {
    const {socket, handling, wanted} = this;
    const {name, ready} = wanted;
    const isShown = name?.name === this.own?.name && !this.state?.nameTrouble;
    if (name && !isShown) socket.send({type: 'rename', ...name});
    if (ready === undefined) return;
    socket.send(ready ? {type: 'ready', handling} : {type: 'unready'});
  }

  private hear(message: ServerMessage): void {
    let announce: (() => void) | undefined;
    try {
      announce = this.take(message);
    } catch {
      // What sends a message that makes no sense is no server of ours.
      this.socket.end('gone');
    }
    announce?.();
  }

  /** Returns how to tell the listeners, if there is anything to tell. */
  private take(message: ServerMessage): (() => void) | undefined {
    const {match} = this;
    if (message.type === 'welcome') this.key = message.key;
    if (message.type === 'match') return this.takeMatch(message);
    if (message.type === 'log') {
      match?.applyLog(message);
      return () => match?.announce();
    }
    if (message.type === 'rated' && match?.id === message.id) {
      match.rating = message.rating;
      return () => this.announce();
    }
    return message.type === 'room' ? this.takeRoom(message) : undefined;
  }

  private takeRoom(message: RoomMessage): (() => void) | undefined {
    const {wanted, described, state: before} = this;
    this.state = stateOf(message);
    this.described = JSON.stringify(message);
    if (before && !equal(named(before.choice), named(this.state.choice))) {
      wanted.ready = undefined;
      this.isGameChanged = !this.isMaker;
    }
    if (wanted.ready === this.own?.ready) wanted.ready = undefined;
    return described === this.described ? undefined : () => this.announce();
  }

  /** A new match is announced with the room's state, which follows it. */
  private takeMatch(message: MatchMessage): () => void {
    const {socket} = this;
    const match =
      this.match?.id === message.id
        ? this.match
        : new ClientMatch(
            message,
            () => socket.serverClock.now(),
            inputs => socket.send(inputs),
          );
    if (match !== this.match) {
      this.described = '';
      this.wanted.ready = undefined;
    }
    this.match = match;
    match.applyLog(message.log);
    match.flush();
    return () => match.announce();
  }

  private announce(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
