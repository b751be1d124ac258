/** @fileoverview Recorded games to review, for the tests and the benchmark. */

import type {TetrisQuestion} from '../../../src/games/bots/question.ts';
import {placeAt} from '../../../src/games/bots/srs.ts';
import {type GameAction, UserAction} from '../../../src/games/core/actions.ts';
import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {randomBelow, seededRandom} from '../../../src/games/core/random.ts';
import type {Replay} from '../../../src/games/core/replay.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {createGame} from '../../../src/games/index.ts';
import {modeNamed} from '../../../src/games/modes.ts';
import {parseReplay} from '../../../src/games/replay_file.ts';
import {rehearse} from '../../../src/games/tetris/pilot/moves.ts';
import type {Observation} from '../../../src/games/tetris/pilot/observation.ts';
import {routeTo} from '../../../src/games/tetris/pilot/routes.ts';
import {
  bestLine,
  type Choice,
  choicesIn,
  isTurn,
  type Question,
  type Turn,
} from '../../../src/games/tetris/strong/judge.ts';
import strong from '../bots/strong_games.json';

export type Player = (seen: Turn) => Choice;

/** Milliseconds that a player waits after each piece. */
const PAUSE = 20;

export function searching(question: Question): Player {
  return seen => bestLine(seen, question).steps[0];
}

/** Drops `percent` of its pieces anywhere, and leaves the rest to `other`. */
export function dropping(seed: number, percent = 100, other?: Player): Player {
  const random = seededRandom(seed);
  return seen => {
    if (other && randomBelow(random, 100) >= percent) return other(seen);
    const choices = choicesIn(seen, {holds: false, tucks: false});
    return choices[randomBelow(random, choices.length)];
  };
}

export function begun(id: string, seed: number, given = {}): LoggedGame {
  const mode = modeNamed(id);
  const options = resolveOptions(mode, given);
  const game = LoggedGame.ready({mode, options, seed});
  game.run([]);
  return game;
}

export function tap(game: LoggedGame, ...actions: GameAction[]): void {
  for (const action of actions) {
    game.input({player: 0, action}, 'press');
    game.input({player: 0, action}, 'release');
  }
}

/** Plays the first seat until it has placed `pieces`, or the game is over. */
export function playOn(
  game: LoggedGame,
  player: Player,
  pieces: number,
): Replay {
  const look = (): Observation => game.see(0) as Observation;
  while (game.status === 'playing' && look().pieces < pieces) {
    const seen = look();
    if (isTurn(seen)) {
      const {hold, place} = player(seen);
      if (hold) tap(game, UserAction.HoldPiece);
      const {rules, stack, position} = look() as Turn;
      const {moves} = routeTo(rules, stack, position, place)!;
      tap(game, ...rehearse(stack, position, moves)!.taps, UserAction.Down);
    }
    game.advance(game.time + PAUSE);
  }
  return game.replay();
}

/** One of the three games that Cold Clear 2 played, in Zen. */
export function coldClearGame(index: number): Replay {
  const {seed, moves} = strong.games[index];
  const game = createGame('tetris-zen', {seed});
  let question = game.nextDecision();
  for (const text of moves) {
    const [type, orientation, x, y, spin] = text.split(' ');
    const location = {type, orientation, x: Number(x), y: Number(y)};
    question = game.play(placeAt(question as TetrisQuestion, location, spin)!);
  }
  return parseReplay(game.writeReplay());
}
