/** @fileoverview The thread on which the coach thinks. */

import {JobRunner} from '../controller/coach/job_runner.ts';
import {JOBS} from '../controller/coach/jobs.ts';
import {serve} from './worker.ts';

serve(new JobRunner(JOBS));
