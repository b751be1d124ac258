import {isForfeit, type LoggedInput} from '../../games/core/actions.ts';
import type {Scene} from '../../games/core/scene.ts';

/** How a seat did. Each figure counts only where those before it are equal. */
type Merit = readonly number[];

const LEFT = 0;
const STAYED = 1;
const WON = 2;

function isBetter(merit: Merit, other: Merit): boolean {
  const first = merit.findIndex((figure, at) => figure !== other[at]);
  return first >= 0 && merit[first] > other[first];
}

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
  const merits = players.map(({score}, seat): Merit => {
    if (leavers.includes(seat)) return [LEFT, leavers.indexOf(seat)];
    // A draw has at least two in first place, whatever their scores.
    if (winner === null) return [STAYED, Math.min(score, second)];
    if (seat === winner) return [WON];
    return [STAYED, score, crashTimes.get(seat) ?? Infinity];
  });
  return merits.map(
    own => 1 + merits.filter(other => isBetter(other, own)).length,
  );
}
