/** @fileoverview Games between chosen pilots, for the tests and benchmarks. */

import {LoggedGame} from '../../../../src/games/core/logged_game.ts';
import type {Level, Pilot} from '../../../../src/games/core/pilot.ts';
import {resolveOptions} from '../../../../src/games/core/setup.ts';
import {modeNamed} from '../../../../src/games/modes.ts';
import type {Observation} from '../../../../src/games/tetris/pilot/observation.ts';
import {TetrisPilot} from '../../../../src/games/tetris/pilot/pilot.ts';
import {
  OPPONENTS,
  type Skill,
} from '../../../../src/games/tetris/pilot/skills.ts';

/**
 * A model of someone new to the game. It takes two seconds a piece, uses neither
 * the queue, hold nor spins, and misplaces about one piece in ten.
 */
export const BEGINNER: Skill = {...OPPONENTS.easy, pieceMs: 2000, slips: 0.1};

/** A game on the latest rules, under way with these pilots at the buttons. */
export function piloted(
  id: string,
  seed: number,
  pilots: ReadonlyArray<Pilot<Observation>>,
  given: Readonly<Record<string, unknown>> = {},
): LoggedGame {
  const unseated = [...pilots];
  const latest = modeNamed(id);
  const engine = {...latest.engine, pilot: () => unseated.shift()!};
  const mode = {...latest, engine};
  const options = resolveOptions(mode, given);
  return LoggedGame.automatic({mode, options, seed});
}

/** One round of versus, played to its end. */
export function round(
  seed: number,
  pilots: ReadonlyArray<Pilot<Observation>>,
): LoggedGame {
  const game = piloted('tetris-versus', seed, pilots, {wins: 1});
  game.advance(Infinity);
  return game;
}

/** A round of a level against itself, stopped once the first seat has placed `pieces`. */
export function gameAt(level: Level, seed: number, pieces = 100): LoggedGame {
  const pilots = [0, 1].map(() => new TetrisPilot(OPPONENTS[level]));
  const game = piloted('tetris-versus', seed, pilots, {wins: 1});
  const placed = (): number => (game.see(0) as Observation).pieces;
  while (game.status === 'playing' && placed() < pieces) {
    game.advance(game.deadline);
  }
  return game;
}
