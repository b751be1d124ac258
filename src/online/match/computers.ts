/** @fileoverview The computer's seats in a match, on whichever thread they think. */

import type {LoggedInput} from '../../games/core/actions.ts';
import type {Setup} from '../../games/core/setup.ts';
import type {LogMessage} from '../rooms/messages.ts';
import {Autopilot} from './autopilot.ts';
import {Prediction} from './prediction.ts';

/** It is plain data, to cross between threads, and so is the answer. */
export interface Question {
  /** What is new since the last question, with the last answer's inputs. */
  readonly log: Pick<LogMessage, 'entries' | 'sealed'>;
  /** The game time to play up to. */
  readonly now: number;
}

export interface Moves {
  readonly inputs: readonly LoggedInput[];
  /** The game time at which a computer next looks. */
  readonly due: number;
}

/** Thinks for one match, one question at a time. */
export interface Thinker {
  /** It answers at once or later, and with nothing if it has failed for good. */
  ask(question: Question, answer: (moves?: Moves) => void): void;
  close(): void;
}

export type StartThinker = (setup: Setup) => Thinker;

/** Autopilots that follow a match through its log, as a player's game does. */
export class Computers {
  private readonly prediction: Prediction;
  private readonly pilots: readonly Autopilot[];

  constructor(setup: Setup) {
    this.prediction = new Prediction(setup);
    this.pilots = setup.mode
      .seats(setup.options)
      .flatMap((who, seat) =>
        who === 'human' ? [] : new Autopilot(this.prediction, seat, who),
      );
  }

  /** Each plays at its own millisecond, unless that is sealed by now. */
  think({log, now}: Question): Moves {
    const {prediction} = this;
    const {unconfirmed} = prediction;
    if (unconfirmed.length > 0) prediction.confirm(unconfirmed.length);
    for (const [time, player, action, edge] of log.entries) {
      prediction.add({time, player, action, edge});
    }
    prediction.seal(log.sealed);
    for (let due = this.due; due <= now; due = this.due) {
      const pilot = this.pilots.find(pilot => pilot.due === due)!;
      const time = Math.max(due, log.sealed + 1);
      for (const action of pilot.decide(time)) {
        prediction.assume({time, player: pilot.seat, action, edge: 'press'});
        prediction.assume({time, player: pilot.seat, action, edge: 'release'});
      }
    }
    return {inputs: [...unconfirmed], due: this.due};
  }

  private get due(): number {
    return Math.min(...this.pilots.map(({due}) => due));
  }
}
