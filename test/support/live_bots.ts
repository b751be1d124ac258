/** @fileoverview Bots that run in the test's own process, on its clock. */

import {setImmediate} from 'node:timers/promises';

/** Plays as the starter bots do; in a handheld game it holds left. */
export function sensible({game, moves}) {
  if (game === 'handheld') return 'left';
  const cost = move =>
    game === 'snake'
      ? move.distance + (move.safe ? 0 : 1000)
      : move.height + 8 * move.holes + move.bumpiness;
  return moves.toSorted((a, b) => cost(a) - cost(b))[0];
}

export function testBot(name, choose = sensible) {
  const calls = [];
  const note = call => async () => void calls.push(call);
  return {
    name,
    calls,
    start: note('start'),
    ask: async question => choose(question),
    end: note('end'),
    close: note('close'),
  };
}

/** Moves a clock in small steps, so that answers come between them. */
export async function letPass(time, wait, isDone = () => false) {
  for (let passed = 0; passed < time && !isDone(); passed += 20) {
    await setImmediate();
    wait(20);
  }
}
