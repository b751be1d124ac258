/** @fileoverview What reads answer when no file can. */

import type {History, Overview} from '../controller/ports/store.ts';

export const NO_OVERVIEW: Overview = {
  records: [],
  wins: [],
  unfinished: [],
  settings: {},
};

export const NO_HISTORY: History = {top: [], recent: [], variants: []};
