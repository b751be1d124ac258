/** @fileoverview The thread on which the server writes new scores. */

import {workerData} from 'node:worker_threads';

import {failureOf} from '../../storage/database.ts';
import {serve} from '../../system/worker.ts';
import type {WriteJob, WriteResult} from './score_writer.ts';
import {Scoreboard} from './scoreboard.ts';

const scoreboard = new Scoreboard(workerData);

serve(({score, wait}: WriteJob): WriteResult => {
  try {
    scoreboard.waitForLock(wait);
    return scoreboard.add(score);
  } catch (error) {
    // An error costs a new thread, and one for each score would add up.
    if (failureOf(error) === 'locked') return 'locked';
    throw error;
  }
});
