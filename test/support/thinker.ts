import type {Setup} from '../../src/games/core/setup.ts';
import {Computers, type Thinker} from '../../src/online/match/computers.ts';

/** It answers at once, so that a match keeps to virtual time. */
export function thinkOnThisThread(setup: Setup): Thinker {
  const computers = new Computers(setup);
  return {
    ask: (question, answer) => answer(computers.think(question)),
    close() {},
  };
}
