/** @fileoverview The thread that waits for the disk, so that play never does. */

import {workerData} from 'node:worker_threads';

import {announce, serve, Thread} from '../system/worker.ts';
import type {BackupOutcome} from './disk/backup.ts';
import type {BackUp} from './disk/backup_schedule.ts';
import {LocalStore} from './local_store.ts';

async function backUpOnThread(folder: string): Promise<BackupOutcome> {
  try {
    const thread = new Thread<BackUp>('backup_worker');
    return await thread
      .call(backUp => backUp(folder))
      .finally(() => thread.stop());
  } catch {
    return 'skipped';
  }
}

const store = new LocalStore(workerData as string, backUpOnThread);
store.onNotice(announce);
serve(store);
