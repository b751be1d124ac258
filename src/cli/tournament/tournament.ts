/** @fileoverview A cup under way in its folder. */

import {availableParallelism} from 'node:os';

import type {CupReport} from '../../games/bots/cup_report.ts';
import {variantOf} from '../../games/core/record.ts';
import {findMode} from '../../games/modes.ts';
import type {BotSpec} from '../../node/bots/spec.ts';
import {Thread} from '../../node/worker.ts';
import {Commentary} from './commentary.ts';
import {
  type Cup,
  type Fixture,
  type GameResult,
  type Played,
  scheduleOf,
} from './cup.ts';
import type {CupWorker} from './cup_worker.ts';
import {fingerprintOf} from './entrants.ts';
import type {CupFolder} from './folder.ts';
import {Referee} from './referee.ts';
import {runGames} from './runner.ts';
import {MINUTE, standingsOf} from './standings.ts';

/** Milliseconds between two writes of the page's standings. */
const PAGE_INTERVAL = 2000;

export class Tournament {
  private readonly schedule: Fixture[];
  private readonly results: GameResult[];
  private readonly referee: Referee;
  private readonly commentary: Commentary;

  /** `specs` are those of the cup's entrants. */
  constructor(
    private readonly cup: Cup,
    private readonly specs: readonly BotSpec[],
    private readonly folder: CupFolder,
  ) {
    this.schedule = scheduleOf(cup);
    this.results = folder.open(cup);
    this.referee = new Referee(specs.length);
    this.commentary = new Commentary(cup, this.referee, this.schedule.length);
  }

  /** Brings the page up to date, and returns what it shows. */
  publish(): CupReport {
    const {cup, results} = this;
    const report = {
      mode: cup.mode,
      variant: variantOf(findMode(cup.mode)!, cup.options),
      ranking: cup.ranking,
      games: cup.games,
      timeLimit: cup.maxMinutes * MINUTE,
      played: results.length,
      total: this.schedule.length,
      standings: standingsOf(cup, results),
    };
    this.folder.show(report);
    return report;
  }

  /** Plays the games that are left, on a thread for each core. */
  async play(): Promise<void> {
    const {cup, specs, referee, results, commentary} = this;
    for (const result of results) {
      referee.hear(result);
      commentary.tellTroubles({result});
    }
    commentary.showProgress(results.length);
    const fixtures = this.schedule.slice(results.length);
    const threads = fixtures
      .slice(0, availableParallelism())
      .map(() => new Thread<CupWorker>('cup_worker'));
    const players = threads.map(thread => (fixture: Fixture) => {
      const seated = fixture.seats.map(entrant => specs[entrant]);
      return thread.call(api => api.playFixture(cup, fixture, seated));
    });
    const servers = specs.map(spec =>
      spec.kind === 'battlesnake' ? new URL(spec.url).host : undefined,
    );
    const onPlayed = (played: Played): void => this.keep(played);
    const timer = setInterval(() => this.publish(), PAGE_INTERVAL);
    try {
      await runGames({fixtures, referee, servers, onPlayed}, players);
    } finally {
      clearInterval(timer);
      commentary.bar.clear();
      await Promise.all(threads.map(thread => thread.stop()));
    }
  }

  private keep(played: Played): void {
    const {result} = played;
    const names = result.seats.map(entrant => {
      const {name, fingerprint} = this.cup.entrants[entrant];
      if (fingerprintOf(this.specs[entrant]) === fingerprint) return name;
      throw new Error(
        `${name} has changed during the cup; put it back and continue, or name a new folder with --out`,
      );
    });
    this.folder.add(played, names);
    this.results.push(result);
    this.commentary.tellTroubles(played);
    this.commentary.showProgress(this.results.length);
  }
}
