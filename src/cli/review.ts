/** @fileoverview `brickgame review FILE`. */

import type {Command} from 'commander';

import {type Language, LANGUAGES} from '../controller/settings/preferences.ts';
import {type Replay, ReplayError, verify} from '../games/core/replay.ts';
import {MAX_REPLAY_BYTES} from '../games/core/replay_text.ts';
import {MAX_SEATS, peopleIn} from '../games/core/seats.ts';
import {parseReplay} from '../games/replay_file.ts';
import {isReviewable} from '../games/review/reviewable.ts';
import {UsageError, warn} from './errors.ts';
import {inputName, readInput} from './files.ts';
import {forFlag, oneOf, wholeNumber} from './values.ts';

interface ReviewFlags {
  readonly player?: number;
  readonly lang?: Language;
  readonly json?: boolean;
}

async function readReplay(path: string): Promise<Replay> {
  try {
    const replay = parseReplay(await readInput(path, MAX_REPLAY_BYTES + 1));
    const {error} = verify(replay);
    if (error) throw error;
    return replay;
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    throw new Error(`${inputName(path)}: ${error.message}`, {cause: error});
  }
}

function seatIn({mode, options}: Replay, player: number | undefined): number {
  const seats = mode.seats(options);
  if (player === undefined) return peopleIn(seats).at(0) ?? 0;
  if (player <= seats.length) return player - 1;
  const wanted = seats.length > 1 ? `from 1 to ${seats.length}` : '1';
  throw new UsageError(
    `--player must be ${wanted} in this game, not ${player}`,
  );
}

async function review(path: string, flags: ReviewFlags): Promise<void> {
  const replay = await readReplay(path);
  const {mode} = replay;
  if (!isReviewable(mode)) {
    throw new Error(
      `${inputName(path)}: only Snake and Tetris games can be reviewed, and this is ${mode.id}`,
    );
  }
  const seat = seatIn(replay, flags.player);
  const {finishedReview} = await import('../games/review/review.ts');
  const {loadLanguage} = await import('../controller/texts/languages.ts');
  const {leftOutText, reviewJson, reviewLines} =
    await import('./review_text.ts');
  const t = await loadLanguage(flags.lang ?? 'en');
  const result = finishedReview(replay, seat);
  if (!flags.json) return console.log(reviewLines(t, mode, result).join('\n'));
  if (result.leftOut > 0) warn(leftOutText(t, result));
  console.log(reviewJson(t, result));
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description(
      "grade a Snake or Tetris replay's moves, and explain the bad ones",
    )
    .argument('<file>', 'a replay file; - for standard input')
    .option(
      '--player <N>',
      'whose moves, from 1 (default: the first person)',
      forFlag('--player', wholeNumber(1, MAX_SEATS)),
    )
    .option(
      '--lang <LANG>',
      `${LANGUAGES.join(', ')} (default: en)`,
      forFlag('--lang', oneOf(LANGUAGES)),
    )
    .option('--json', 'print {accuracy, moves: [{time, grade, reason}]}')
    .action(review);
}
