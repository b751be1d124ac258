import {randomUUID} from 'node:crypto';

import {cleanNickname} from '../../text/nickname.ts';
import {parseMessage, type Tagged} from '../../network/protocol.ts';
import type {Services} from '../services.ts';
import {Arena} from './arena.ts';
import type {ProtocolGame} from './lobby.ts';
import type {Reply} from './replies.ts';

export type Stage = 'waiting' | 'playing' | 'over';

/** Follows one connection's game, and decides the reply to each message. */
export class Referee {
  stage: Stage = 'waiting';
  private game: ProtocolGame | undefined;

  constructor(private readonly services: Services) {}

  /** Only the reply to a score takes time. */
  hear(text: string): Reply | Promise<Reply> {
    const message = parseMessage(text);
    if (!message) return 'unreadable';
    if (message.tag === 'BEG') return this.begin(message);
    if (!this.game) return 'notBegun';
    // A signal makes the client send a second END after a proper one.
    if (this.stage === 'over') return 'ok';
    if (message.tag === 'END') return this.end(this.game, message);
    this.game.arena.apply(message);
    this.services.lobby.touch();
    return 'ok';
  }

  leave(): void {
    if (this.game) this.services.lobby.leave(this.game);
    this.stage = 'over';
  }

  private begin({RWS, CLS, USR = ''}: Tagged<'BEG'>): Reply {
    if (this.game) return 'begun';
    this.game = {
      nickname: cleanNickname(USR),
      arena: new Arena({width: CLS, height: RWS}),
    };
    this.services.lobby.enter(this.game);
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
    const {clerk, log} = this.services;
    try {
      await clerk.add({nickname, best: SCR, fingerprint});
      return 'ok';
    } catch (error) {
      log('error', `a score could not be saved: ${error}`);
      return 'notSaved';
    }
  }
}
