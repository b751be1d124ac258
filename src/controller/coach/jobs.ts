/**
 * @fileoverview All that the coach's worker can be asked, a function each.
 * Arguments and answers are plain data. A long job is a generator, which yields
 * its whole answer so far. Others import only the type, so that none of this
 * loads outside the worker.
 */

export const JOBS = {};

export type Jobs = typeof JOBS;
