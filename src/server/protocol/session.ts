import {randomUUID} from 'node:crypto';
import {unescape} from 'node:querystring';

import type {Log} from '../../node/log.ts';
import {
  ACKNOWLEDGEMENT,
  MAX_MESSAGE_BYTES,
  parseMessage,
  type Tagged,
} from '../../online/protocol/messages.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import type {Scoreboard} from '../scores/scoreboard.ts';
import {UNVERIFIED} from '../scores/tables.ts';
import {
  type LiveGames,
  type ProtocolGame,
  ReportedField,
} from './live_games.ts';

/** The protocol knows only the first. The rest follow HTTP's numbers. */
export const REPLIES = {
  ok: ACKNOWLEDGEMENT,
  unreadable: '400 Not a message of protocol 0.3',
  foreign: '400 This port speaks the Snake score protocol 0.3',
  idle: '408 Idle for too long',
  notBegun: '409 BEG comes first',
  begun: '409 One game a connection',
  tooLong: `413 A message is at most ${MAX_MESSAGE_BYTES} bytes`,
  notSaved: '500 The score could not be saved',
  full: '503 Too many connections',
} as const;

export type Reply = keyof typeof REPLIES;

export type Stage = 'waiting' | 'playing' | 'over';

export interface SessionOptions {
  readonly liveGames: LiveGames;
  readonly scoreboard: Scoreboard;
  readonly log: Log;
}

/** Follows one connection's game, and decides the reply to each message. */
export class ProtocolSession {
  stage: Stage = 'waiting';
  private game: ProtocolGame | undefined;

  constructor(private readonly options: SessionOptions) {}

  /** Only the reply to a score takes time. */
  hear(text: string): Reply | Promise<Reply> {
    const message = parseMessage(text);
    if (!message) return 'unreadable';
    if (message.tag === 'BEG') return this.begin(message);
    if (!this.game) return 'notBegun';
    // A signal makes the client send a second END after a proper one.
    if (this.stage === 'over') return 'ok';
    if (message.tag === 'END') return this.end(this.game, message);
    this.game.field.apply(message);
    this.options.liveGames.touch();
    return 'ok';
  }

  leave(): void {
    if (this.game) this.options.liveGames.leave(this.game);
    this.stage = 'over';
  }

  private begin({RWS, CLS, LEN, NAM, USR = ''}: Tagged<'BEG'>): Reply {
    if (this.game) return 'begun';
    this.game = {
      nickname: cleanNickname(NAM ? unescape(NAM) : USR),
      field: new ReportedField({width: CLS, height: RWS}, LEN),
    };
    this.options.liveGames.enter(this.game);
    this.stage = 'playing';
    return 'ok';
  }

  private async end(
    {nickname}: ProtocolGame,
    {SCR, HSH}: Tagged<'END'>,
  ): Promise<Reply> {
    this.leave();
    if (SCR < 0) return 'ok';
    const fingerprint = `${HSH || randomUUID()} ${SCR} ${nickname}`;
    const {scoreboard, log} = this.options;
    try {
      await scoreboard.add({...UNVERIFIED, nickname, best: SCR, fingerprint});
      return 'ok';
    } catch (error) {
      log('error', `a score could not be saved: ${error}`);
      return 'notSaved';
    }
  }
}
