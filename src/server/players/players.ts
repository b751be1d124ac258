import {createHash} from 'node:crypto';

import {quote} from '../../games/core/options.ts';
import type {Player} from '../../online/players.ts';
import type {ApiError} from '../errors.ts';
import {LIMITS} from '../limits.ts';
import {Quota} from '../quota.ts';
import type {ScoreFile} from '../scores/score_file.ts';

const MINUTE = 60_000;

const TOO_MANY: ApiError = {
  error: 'tooFast',
  message: 'too many unknown secrets have come from here; wait a minute',
};

/** Somebody who may use a name. */
export interface Identity {
  /** Not the one asked for, if the player is renamed or first spelt it otherwise. */
  readonly nickname: string;
  /** False for a name that nobody holds, used with no secret. */
  readonly isHeld: boolean;
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/**
 * A wrong guess counts for a minute. Past the limit a right one is refused too,
 * or the refusal would tell them apart.
 */
function mayGuess(guesses: Quota, visitor: string, isRight: boolean): boolean {
  const release = guesses.take(visitor);
  if (release && isRight) release();
  else if (release) setTimeout(release, MINUTE).unref();
  return release !== undefined;
}

/** Decides who may use which name. A secret goes no further than its hash. */
export class Players {
  private readonly secrets = new Quota(Infinity, LIMITS.newSecretsPerMinute);
  private readonly cards = new Quota(Infinity, LIMITS.wrongCardsPerMinute);

  constructor(private readonly file: Pick<ScoreFile, 'read' | 'claim'>) {}

  /**
   * Whether a visitor may use a name, which is clean and not empty. A secret
   * claims one that nobody holds. Refuses with `nameTaken` or `tooFast`, and
   * rejects if the database cannot be used.
   */
  async identify(
    nickname: string,
    secret: string | undefined,
    visitor: string,
  ): Promise<Identity | ApiError> {
    const hash = secret && hashOf(secret);
    const found = await this.file.read('holding', nickname, hash);
    if (hash && !mayGuess(this.secrets, visitor, found.own !== null)) {
      return TOO_MANY;
    }
    const {own, held} =
      hash && !found.own && !found.held
        ? await this.file.claim(nickname, hash)
        : found;
    if (own || !held) return {nickname: own ?? nickname, isHeld: own !== null};
    const message = `the name ${quote(held)} belongs to another player; choose another, or use its player card`;
    return {error: 'nameTaken', message};
  }

  /** Whose a secret is, and their best games past entry `after`. */
  async games(
    secret: string,
    after: number,
    visitor: string,
  ): Promise<Player | ApiError> {
    const found = await this.file.read('cardGames', hashOf(secret), after);
    if (!mayGuess(this.cards, visitor, found !== null)) return TOO_MANY;
    return found ?? {error: 'wrongCode', message: 'no player has that secret'};
  }
}
