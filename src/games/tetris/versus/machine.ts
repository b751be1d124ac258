import {fire, type Transitions} from '../../core/machine.ts';

/** The phases in which the clock runs. */
export type Stage = 'playing' | 'roundOver' | 'nextRound';
export type Phase = 'start' | Stage | 'pause' | 'gameOver';

/** The events that end a match, which are also the reasons in its result. */
export type EndReason = 'enoughRounds' | 'threeDraws' | 'forfeit';

type Event =
  | 'start'
  | 'toppedOut'
  | 'timer'
  | 'pause'
  | (typeof RESUMES)[Stage]
  | EndReason;

export const RESUMES = {
  playing: 'resume',
  roundOver: 'resumeOver',
  nextRound: 'resumeNext',
} as const;

/** The match around the wells, each of which follows the table of any Tetris. */
export const TRANSITIONS: Transitions<Phase, Event> = {
  start: {start: 'playing'},
  playing: {
    toppedOut: 'roundOver',
    pause: 'pause',
    enoughRounds: 'gameOver',
    threeDraws: 'gameOver',
    forfeit: 'gameOver',
  },
  roundOver: {timer: 'nextRound', forfeit: 'gameOver', pause: 'pause'},
  nextRound: {timer: 'playing', forfeit: 'gameOver', pause: 'pause'},
  pause: {resume: 'playing', resumeOver: 'roundOver', resumeNext: 'nextRound'},
  gameOver: {},
};

export function go(machine: {phase: Phase}, event: Event): void {
  fire(TRANSITIONS, machine, event);
}
