/** @fileoverview Replays to and from files, with a word on what went wrong. */

import {
  type Replay,
  type ReplayError,
  verify,
} from '../../games/core/replay.ts';
import {parseReplay} from '../../games/core/replay_file.ts';
import {REPLAY_EXTENSION} from '../../games/core/replay_text.ts';
import {formatReplay} from '../../games/core/replay_writer.ts';
import {findMode} from '../../games/modes.ts';
import type {Context} from '../context.ts';
import {optionsOf} from '../settings/mode_options.ts';
import {boardOf, replayOf} from './stored_games.ts';

export async function exportReplay(
  context: Context,
  replay: Replay,
): Promise<void> {
  const {t, notices, ports} = context;
  const name = `${replay.mode.id}-${replay.claim.score}${REPLAY_EXTENSION}`;
  try {
    const path = await ports.frontEnd.exportReplay(name, formatReplay(replay));
    if (path !== undefined) notices.reply(t('notice.exported', {path}));
  } catch (error) {
    notices.reply(t('notice.notExported', {cause: (error as Error).message}));
  }
  context.refresh();
}

export async function exportLatestReplay(context: Context): Promise<void> {
  const {t, mode, settings, notices, ports} = context;
  const board = boardOf(mode, optionsOf(settings, mode));
  const [latest] = (await ports.store.history(board)).recent;
  const game = latest && (await ports.store.game(latest.id));
  const replay = game && replayOf(game);
  if (replay) return exportReplay(context, replay);
  notices.reply(t('notice.noReplay'));
  context.refresh();
}

/** `undefined`, and a notice, unless the file plays out as it claims. */
export function importReplay(
  {t, notices, ports}: Context,
  bytes: Uint8Array,
): Replay | undefined {
  try {
    const replay = parseReplay(bytes, findMode);
    const {error} = verify(replay);
    if (error) throw error;
    return replay;
  } catch (error) {
    const {fault, message} = error as ReplayError;
    ports.log?.('warn', message);
    notices.reply(t(`fault.${fault}`));
    return undefined;
  }
}
