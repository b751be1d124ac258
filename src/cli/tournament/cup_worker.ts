import {serve} from '../../node/worker.ts';
import {playFixture} from './game.ts';

const API = {playFixture};

export type CupWorker = typeof API;

serve(API);
