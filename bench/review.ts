/**
 * @fileoverview Whether the coach tells good play from bad, and how fast.
 *
 * Its thresholds were set on Cold Clear 2's first game, which is reported apart,
 * and on seeds below 1,000,000. The grades are the same on every machine.
 */

import {LoggedGame} from '../src/games/core/logged_game.ts';
import {LEVELS} from '../src/games/core/pilot.ts';
import type {Recording} from '../src/games/core/recording.ts';
import {finishedReview, reviewOf} from '../src/games/review/review.ts';
import {isMistake, type Review} from '../src/games/review/types.ts';
import {
  begun,
  coldClearGame,
  dropping,
  playOn,
  searching,
} from '../test/games/review/games.ts';
import {gameAt} from '../test/games/tetris/pilot/contest.ts';
import type {Measurement} from './support/measurement.ts';
import {FIRST_SEED} from './support/thinking.ts';

const PIECES = 100;
const MODES = ['tetris', 'tetris-marathon', 'tetris-sprint', 'tetris-zen'];
const STRONG = searching({budget: 100_000});
const RANDOM_GAMES = 4;
const LADDER_GAMES = 20;

function seeds(count: number): number[] {
  return Array.from({length: count}, (_, i) => FIRST_SEED + i);
}

function mistakes(
  name: string,
  games: readonly Recording[],
  target?: Measurement['target'],
): Measurement {
  const moves = games.flatMap(game => finishedReview(game).moves);
  const bad = moves.filter(({grade}) => isMistake(grade));
  return {
    name: `Mistakes and blunders in ${moves.length} moves of ${name}`,
    value: (100 * bad.length) / moves.length,
    unit: '%',
    target,
  };
}

function ladder(): Measurement[] {
  const accuracies = LEVELS.map(level => {
    const reviews = seeds(LADDER_GAMES).map(seed =>
      finishedReview(gameAt(level, seed, PIECES).replay()),
    );
    const moves = reviews.flatMap(({moves}) => moves);
    return moves.reduce((sum, move) => sum + move.accuracy!, 0) / moves.length;
  });
  return accuracies.map((value, i) => ({
    name: `Accuracy of the computer at level ${i + 1}`,
    value,
    unit: 'of 100',
    ...(i > 0 && {target: {atLeast: accuracies[i - 1]}}),
  }));
}

/** Milliseconds of the processor until a review is enough, or else finished. */
function timeUntil(
  game: Recording,
  isEnough?: (review: Review) => boolean,
): number {
  const start = process.cpuUsage();
  for (const review of reviewOf(game)) if (isEnough?.(review)) break;
  const {user, system} = process.cpuUsage(start);
  return (user + system) / 1000;
}

function times(): Measurement[] {
  const tidy = searching({budget: 200, depth: 2, aim: 'sprint'});
  const late = begun('tetris-marathon', FIRST_SEED);
  playOn(late, tidy, PIECES - 5);
  playOn(late, dropping(FIRST_SEED), PIECES);
  const bad = playOn(begun('tetris-zen', FIRST_SEED), dropping(1), PIECES);
  const snake = LoggedGame.automatic(begun('snake', FIRST_SEED).setup);
  snake.advance(Infinity);
  const hasMistake = ({moves}: Review): boolean =>
    moves.some(({grade}) => isMistake(grade));
  const budget = (
    name: string,
    value: number,
    atMost: number,
  ): Measurement => ({
    name,
    value,
    unit: 'ms',
    target: {atMost},
  });
  return [
    budget(
      `The first mistake, where it is among the last 5 of ${PIECES} pieces`,
      timeUntil(late.replay(), hasMistake),
      1000,
    ),
    budget(`A review of ${PIECES} random drops`, timeUntil(bad), 10_000),
    budget('A review of a full Snake field', timeUntil(snake.replay()), 1000),
  ];
}

export async function measure(): Promise<Measurement[]> {
  return [
    ...times(),
    mistakes('Cold Clear 2, as tuned on', [coldClearGame(0)]),
    mistakes('Cold Clear 2, fresh', [1, 2].map(coldClearGame), {atMost: 5}),
    mistakes(
      'our strong player',
      MODES.map(id => playOn(begun(id, FIRST_SEED), STRONG, PIECES)),
      {atMost: 5},
    ),
    ...MODES.map(id =>
      mistakes(
        `random drops in ${id}`,
        seeds(RANDOM_GAMES).map(seed =>
          playOn(begun(id, seed), dropping(seed), PIECES / 2),
        ),
        {atLeast: 50},
      ),
    ),
    ...ladder(),
  ];
}
