import type {Registry} from '../../online/ratings.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {withTimeout} from '../../online/timeout.ts';
import type {Scoreboard} from '../scores/scoreboard.ts';

/** The database of this process, which finishes its writes before it closes. */
export function ownRegistry(board: Scoreboard, nameTime: number): Registry {
  return {
    addMatch: match => board.addMatch(match),
    async checkName({name: given, secret}, visitor) {
      const name = cleanNickname(given);
      if (!name) return {name};
      const check = board.players.identify(name, secret, visitor);
      const found = await withTimeout(nameTime, check).catch(() => undefined);
      if (found && 'nickname' in found) return {name: found.nickname};
      const isTaken = found?.error === 'nameTaken';
      return {name: '', trouble: isTaken ? 'nameTaken' : 'unchecked'};
    },
  };
}
