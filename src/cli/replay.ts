/** @fileoverview `brickgame replay FILE`. */

import {resolve} from 'node:path';

import type {Command} from 'commander';

import {ReplayError, verify} from '../games/core/replay.ts';
import {isZip, MAX_REPLAY_BYTES} from '../games/core/replay_text.ts';
import {parseReplay} from '../games/replay_file.ts';
import {printable} from '../node/printable.ts';
import {UsageError} from './errors.ts';
import {inputName, readInput, STREAM} from './files.ts';
import {
  addSessionFlags,
  addStyleFlags,
  hasDisplay,
  logTarget,
  openDesktop,
  openTerminal,
  type SessionFlags,
} from './front_ends.ts';
import {describeOutcome} from './outcome_text.ts';

interface ReplayFlags extends SessionFlags {
  readonly verify?: boolean;
  readonly json?: boolean;
  readonly term?: boolean;
}

async function replay(path: string, flags: ReplayFlags): Promise<void> {
  const request = {launch: {language: flags.lang}, log: logTarget(flags)};
  if (path === STREAM && !flags.verify && !flags.json) {
    throw new UsageError(
      'a replay on standard input can only be checked; add --verify, or name a file',
    );
  }
  const bytes = await readInput(path, MAX_REPLAY_BYTES + 1);
  if (isZip(bytes)) {
    throw new Error(`${inputName(path)} is a zip; try brickgame data import`);
  }
  const game = parseReplay(bytes);
  const {outcome, error} = verify(game);
  const {mode, names} = game;
  if (flags.json)
    console.log(JSON.stringify({mode: mode.id, ...outcome, names}));
  if (error) throw error;
  if (flags.json) return;
  if (flags.verify) {
    const mark = game.assisted ? ', assisted' : '';
    console.log(
      `Verified: ${mode.id}, ${describeOutcome(mode, outcome)}${mark}`,
    );
    names?.forEach((name, seat) => {
      if (name) console.log(`Player ${seat + 1}: ${printable(name)}`);
    });
  } else if (flags.term || flags.ascii || !hasDisplay()) {
    await openTerminal(request, flags, bytes);
  } else {
    await openDesktop({...request, replayPath: resolve(path)});
  }
}

export function addReplayCommand(program: Command): void {
  const command = program
    .command('replay')
    .description('watch a replay, or only check it')
    .argument('<file>', 'a replay file; - for standard input')
    .option(
      '--verify',
      'play it headless; exit 1 unless it gives what it claims',
    )
    .option('--json', 'the same, printing {mode, status, score, stats, names}')
    .option('--term', 'watch in this terminal (default with no display)')
    .action((path: string, flags: ReplayFlags) =>
      replay(path, flags).catch((error: unknown) => {
        if (!(error instanceof ReplayError)) throw error;
        throw new Error(`${inputName(path)}: ${error.message}`, {cause: error});
      }),
    );
  addStyleFlags(command);
  addSessionFlags(command);
}
