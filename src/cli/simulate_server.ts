/** @fileoverview `brickgame simulate --server URL`. */

import {setTimeout as sleep} from 'node:timers/promises';

import {secretFor} from '../controller/players/secrets.ts';
import {describeDelivery} from '../controller/records/delivery_log.ts';
import {isMatch, isPractice} from '../games/core/record.ts';
import type {Replay} from '../games/core/replay.ts';
import {formatReplay} from '../games/core/replay_writer.ts';
import type {Choice} from '../games/core/setup.ts';
import {scoreClient} from '../online/scores/score_client.ts';
import {english} from './english.ts';
import {UsageError, warn} from './errors.ts';
import {readStore} from './stored_scores.ts';

/** A server takes only so many games a minute, which these waits outlast. */
const BUSY_WAIT = 10_000;
const BUSY_TRIES = 8;

export interface Submitted {
  readonly text: string;
  /** That of the bot's best game, among programs. */
  readonly place?: number;
}

function failure(server: string, trouble: string): Error {
  const why = english()(`trouble.${trouble}`);
  const mend =
    trouble === 'taken' ? 'use --bot NAME=COMMAND' : 'check --server';
  return new Error(`cannot send scores to ${server}: ${why}; ${mend}`);
}

/** Throws before any game is played in vain. */
export async function checkServer(
  server: string,
  choice: Choice,
): Promise<void> {
  if (isMatch(choice.mode) || isPractice(choice)) {
    throw new UsageError(
      'a server ranks no matches, and no games from a prepared position; leave out --server',
    );
  }
  const trouble = await scoreClient.check(server);
  if (trouble) throw failure(server, trouble);
}

export async function submit(
  server: string,
  replay: Replay,
): Promise<Submitted> {
  if (replay.claim.status === 'playing') {
    return {text: 'Not sent, as only a finished game counts.'};
  }
  const file = formatReplay(replay);
  const [name] = replay.names!;
  const secret = await readStore(store => secretFor({store}, server, name));
  for (let tries = 1; ; tries++) {
    const delivery = await scoreClient.submit(server, name, file, secret);
    if (!('trouble' in delivery)) {
      const place =
        delivery.state === 'sent' ? delivery.placing?.place : undefined;
      return {text: describeDelivery(english(), delivery), place};
    }
    if (delivery.trouble !== 'busy' || tries === BUSY_TRIES) {
      throw failure(server, delivery.trouble);
    }
    if (tries === 1) warn('the server is busy; waiting for it');
    await sleep(BUSY_WAIT);
  }
}
