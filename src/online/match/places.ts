import {isForfeit, type LoggedInput} from '../../games/core/actions.ts';
import type {Scene} from '../../games/core/scene.ts';

/**
 * Each seat's place, from 1. The winner is first. The others who stayed follow
 * by score, and then by how late they last crashed. Those who left are behind
 * them, and the first to leave is last.
 */
export function placesOf(
  {players, result}: Pick<Scene, 'players' | 'result'>,
  inputs: readonly LoggedInput[],
  crashTimes: ReadonlyMap<number | undefined, number>,
): number[] {
  const leavers = inputs.filter(isForfeit).map(({player}) => player);
  const winner = result?.winner ?? null;
  const [best, second = best] = players
    .flatMap(({score}, seat) => (leavers.includes(seat) ? [] : score))
    .sort((a, b) => b - a);
  const merits = players.map(({score}, seat) => {
    if (leavers.includes(seat)) return [0, leavers.indexOf(seat), 0];
    // A draw has at least two in first place, whatever their scores.
    if (winner === null) return [1, Math.min(score, second), 0];
    return [seat === winner ? 2 : 1, score, crashTimes.get(seat) ?? Infinity];
  });
  return merits.map(([a, b, c]) => {
    const ahead = merits.filter(([x, y, z]) => (x - a || y - b || z - c) > 0);
    return ahead.length + 1;
  });
}
