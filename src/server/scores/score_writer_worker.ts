/** @fileoverview The thread on which the server writes new scores. */

import {workerData} from 'node:worker_threads';

import {failureOf} from '../../storage/database.ts';
import {takeJobs} from '../thread.ts';
import type {WriteJob, WriteResult} from './score_writer.ts';
import {Scoreboard} from './scoreboard.ts';

const scoreboard = new Scoreboard(workerData);

takeJobs(({score, wait}: WriteJob): WriteResult => {
  try {
    scoreboard.waitForLock(wait);
    return scoreboard.add(score);
  } catch (error) {
    // Throwing ends the thread, and a new one for each score would add up.
    if (failureOf(error) === 'locked') return 'locked';
    throw error;
  }
});
