import type {Fault, Fixture, GameResult} from './cup.ts';

/** Games in a row in which a bot may break before its first move. */
const MAX_FALSE_STARTS = 2;
/** Games in all in which it may miss a deadline. */
const MAX_LATE_GAMES = 10;

interface Conduct {
  falseStarts: number;
  lateGames: number;
  out?: Fault;
}

/**
 * Puts out a bot that would waste everybody's time. It hears the results in the
 * schedule's order, so neither the number of cores nor a stop changes its mind.
 */
export class Referee {
  private readonly conducts: Conduct[];

  constructor(entrants: number) {
    this.conducts = Array.from({length: entrants}, () => ({
      falseStarts: 0,
      lateGames: 0,
    }));
  }

  isOut(entrant: number): boolean {
    return this.conducts[entrant].out !== undefined;
  }

  /** The result of a game that need not be played, if this is one. */
  walkover({game, seed, seats}: Fixture): GameResult | undefined {
    const faults = seats.map(entrant => this.conducts[entrant].out ?? null);
    return faults.some(Boolean) ? {game, seed, seats, faults} : undefined;
  }

  /**
   * Whether the other games may be why a bot was late. They are not if it has
   * been late alone, or had the long time that a first move is given.
   */
  doubts({seats, faults}: GameResult): boolean {
    return faults.some(
      (fault, seat) =>
        fault?.isLate &&
        !fault.isAtOnce &&
        this.conducts[seats[seat]].lateGames === 0,
    );
  }

  hear({seats, faults, ending}: GameResult): void {
    if (!ending) return;
    seats.forEach((entrant, seat) => {
      const conduct = this.conducts[entrant];
      const fault = faults[seat];
      conduct.falseStarts = fault?.isAtOnce ? conduct.falseStarts + 1 : 0;
      if (fault?.isLate) conduct.lateGames++;
      if (
        conduct.falseStarts >= MAX_FALSE_STARTS ||
        conduct.lateGames >= MAX_LATE_GAMES
      ) {
        conduct.out = {...fault!, output: ''};
      }
    });
  }
}
