/** @fileoverview The thread on which the server plays submitted replays. */

import {takeJobs} from '../thread.ts';
import {verifySubmission} from './verify_submission.ts';

takeJobs(verifySubmission);
