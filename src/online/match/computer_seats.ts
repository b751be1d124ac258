import type {Moves, StartThinker, Thinker} from './computers.ts';
import type {HostedMatch} from './hosted_match.ts';

/** Thinkers that may fail in a row, before the computer gives up the match. */
const MOST_FAILURES = 3;

/**
 * Puts the computer's moves into a hosted match, which never waits for them.
 * Like a person's, they keep their time if they come before it is sealed.
 */
export class ComputerSeats {
  /** The game time at which `drive` next has work. */
  due = Infinity;
  private readonly seats: readonly number[];
  private thinker?: Thinker;
  /** How many entries of the log the thinker has. */
  private told = 0;
  private answer?: Moves | 'failed';
  private failures = 0;

  constructor(
    private readonly match: HostedMatch,
    private readonly startThinker: StartThinker,
    /** Hears that an answer has brought `due` forward. */
    private readonly onAnswer: () => void,
  ) {
    const {mode, options} = match.prediction.setup;
    this.seats = mode
      .seats(options)
      .flatMap((who, seat) => (who === 'human' ? [] : seat));
    if (this.seats.length > 0) this.start(1);
  }

  drive(now: number): void {
    this.takeAnswer(now);
    if (now < this.due) return;
    const {thinker, match} = this;
    const {entries, sealed} = match.log(this.told);
    this.told = match.length;
    this.due = Infinity;
    thinker?.ask({log: {entries, sealed}, now}, moves => {
      if (thinker !== this.thinker) return;
      this.answer = moves ?? 'failed';
      this.due = now;
      this.onAnswer();
    });
    this.takeAnswer(now);
  }

  close(): void {
    this.thinker?.close();
    this.thinker = undefined;
    this.due = Infinity;
  }

  private start(due: number): void {
    this.thinker = this.startThinker(this.match.prediction.setup);
    this.told = 0;
    this.due = due;
  }

  private takeAnswer(now: number): void {
    const {answer, match} = this;
    this.answer = undefined;
    if (answer === 'failed') {
      this.close();
      if (++this.failures < MOST_FAILURES) this.start(now);
      else for (const seat of this.seats) match.forfeit(seat, now);
    } else if (answer) {
      this.failures = 0;
      this.due = answer.due;
      for (const input of answer.inputs) match.take(input);
    }
  }
}
