/** @fileoverview The Web Worker on which the coach thinks. */

import {expose} from 'comlink';

import {JobRunner} from '../../controller/coach/job_runner.ts';
import {JOBS} from '../../controller/coach/jobs.ts';

expose(new JobRunner(JOBS));
