/** @fileoverview The thread on which the server plays submitted replays. */

import {serve} from '../../system/worker.ts';
import {verifySubmission} from './verify_submission.ts';

serve(verifySubmission);
