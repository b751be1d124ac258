import {wholeSeconds} from './limits.ts';
import type {Lineup, Lobby} from './lobby.ts';
import type {Member} from './member.ts';

/**
 * In a quick match's room, one who is asking for a match while the other is not,
 * and how much longer they wait before they go back to the queue. `last` is who
 * played the match before.
 */
export function unanswered(
  {isQuick, players}: Lobby,
  last: Lineup = [],
): {asker: Member; secondsLeft: number} | undefined {
  const asker = players.find(each => each.isAsking);
  const rival = players.find(each => !each.isAsking);
  if (!isQuick || !asker || !rival) return undefined;
  // Only a rematch is worth waiting for one who is away.
  const isRematch = players.every(each => last.includes(each));
  if (!rival.peer && !isRematch) return {asker, secondsLeft: 0};
  const waited = Math.max(asker.readyTime, rival.peer ? 0 : rival.quietTime);
  const {answerTime} = asker.context.limits;
  return {asker, secondsLeft: wholeSeconds(answerTime - waited)};
}
