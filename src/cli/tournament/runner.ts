/** @fileoverview Plays a cup's games side by side, and tells of them in order. */

import type {Fixture, Played} from './cup.ts';
import type {Referee} from './referee.ts';

/** One core's worth of games. */
export type Player = (fixture: Fixture) => Promise<Played>;

export interface Run {
  /** Those that are left. */
  readonly fixtures: readonly Fixture[];
  readonly referee: Referee;
  /** By entrant: the server that it runs on, which can think for one game only. */
  readonly servers: ReadonlyArray<string | undefined>;
  onPlayed(played: Played): void;
}

/** What a game must have to itself: some servers, or the whole machine. */
type Needs = readonly string[] | 'all';

function clash(a: Needs, b: Needs): boolean {
  return a === 'all' || b === 'all' || a.some(server => b.includes(server));
}

class Bookings {
  private readonly open = new Map<Promise<unknown>, Needs>();

  /** Does the job once every earlier one that it clashes with is over. */
  async book<T>(needs: Needs, job: () => Promise<T>): Promise<T> {
    const earlier = [...this.open].filter(([, other]) => clash(needs, other));
    const done = Promise.all(earlier.map(([done]) => done)).then(job);
    this.open.set(done, needs);
    return done.finally(() => this.open.delete(done));
  }
}

export async function runGames(
  {fixtures, referee, servers, onPlayed}: Run,
  players: readonly Player[],
): Promise<void> {
  const bookings = new Bookings();
  const unplayed = fixtures.entries();
  const early = new Map<number, Played>();
  let told = 0;

  function tellInOrder(): void {
    for (let played; (played = early.get(told)); early.delete(told++)) {
      // One of its bots may have been put out while it was being played.
      const result = referee.walkover(played.result);
      if (!result) referee.hear(played.result);
      onPlayed(result ? {result} : played);
    }
  }

  async function work(player: Player): Promise<void> {
    const play = async (fixture: Fixture): Promise<Played> => {
      const result = referee.walkover(fixture);
      return result ? {result} : player(fixture);
    };
    for (const [index, fixture] of unplayed) {
      const needs = fixture.seats.flatMap(entrant => servers[entrant] ?? []);
      let played = await bookings.book(needs, () => play(fixture));
      if (players.length > 1 && referee.doubts(played.result)) {
        played = await bookings.book('all', () => play(fixture));
      }
      early.set(index, played);
      tellInOrder();
    }
  }

  await Promise.all(players.map(work));
}
