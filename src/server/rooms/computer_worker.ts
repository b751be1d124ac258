/** @fileoverview The computer's seats of any number of matches. */

import {serve} from '../../node/worker.ts';
import {Computers} from '../../online/match/computers.ts';
import {resolveChoice} from '../../online/rooms/choices.ts';
import type {ComputerApi} from './computer_pool.ts';

const matches = new Map<number, Computers>();

const API: ComputerApi = {
  open(id, choice, seed) {
    matches.set(id, new Computers({...resolveChoice(choice), seed}));
  },
  think: (id, question) => matches.get(id)!.think(question),
  close: id => void matches.delete(id),
};

serve(API);
