import {SECRET} from '../../online/players.ts';
import type {Registry} from '../../online/ratings.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {withTimeout} from '../../online/timeout.ts';
import {hashOf} from '../players/players.ts';
import type {Scoreboard} from '../scores/scoreboard.ts';

/** The database of this process, which finishes its writes before it closes. */
export function ownRegistry(board: Scoreboard, nameTime: number): Registry {
  return {
    addMatch: match => board.addMatch(match),
    async checkName(who, visitor) {
      const name = cleanNickname(who.name);
      if (!name) return {name};
      // No card could show any other secret, and it might be easy to guess.
      const secret = SECRET.test(who.secret ?? '') ? who.secret : undefined;
      const check = board.players.identify(name, secret, visitor);
      const found = await withTimeout(nameTime, check).catch(() => undefined);
      if (found && 'nickname' in found) {
        return {name: found.nickname, secretHash: secret && hashOf(secret)};
      }
      const isTaken = found?.error === 'nameTaken';
      return {name: '', trouble: isTaken ? 'nameTaken' : 'unchecked'};
    },
  };
}
