import {medalsFor} from '../../games/core/medals.ts';
import type {Mode} from '../../games/core/mode.ts';
import {
  isPractice,
  type LeaderboardKey,
  leaderboardOf,
  optionsIn,
} from '../../games/core/record.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {Store} from '../store/store.ts';
import type {
  BestResult,
  Checkpoint,
  GameEntry,
  Overview,
  Wins,
} from '../store/types.ts';
import {choiceOf, isSameLeaderboard} from './stored_games.ts';
import {
  beatsRecord,
  changesFor,
  countsAsWin,
  type GameWrite,
  saveOf,
} from './write_rules.ts';

/**
 * Records and unfinished games: what the store last told, together with what it
 * has yet to save. So a slow or full disk costs a running program nothing.
 */
export class GameRepository {
  private records: readonly BestResult[] = [];
  private games: readonly GameEntry[] = [];
  private wins: readonly Wins[] = [];
  private readonly unsaved = new Set<GameWrite>();

  constructor(private readonly store: Store) {}

  load({records, unfinished, wins}: Overview): void {
    this.records = records;
    this.games = unfinished;
    this.wins = wins;
    for (const write of this.unsaved) this.apply(write);
  }

  /** `undefined` too in a mode whose records mean nothing. */
  record(choice: Choice): BestResult | undefined {
    if (choice.mode.insteadOfRecord) return undefined;
    const board = leaderboardOf(choice);
    return this.records.find(record => isSameLeaderboard(record, board));
  }

  /** The record's figure, or the count of wins where that stands in for it. */
  best(choice: Choice): number | undefined {
    return this.bestOn(choice.mode, leaderboardOf(choice));
  }

  bestOn({insteadOfRecord}: Mode, board: LeaderboardKey): number | undefined {
    const isOn = (each: LeaderboardKey): boolean =>
      isSameLeaderboard(each, board);
    if (!insteadOfRecord) return this.records.find(isOn)?.best;
    if (insteadOfRecord === 'nothing') return undefined;
    return this.wins.filter(isOn).reduce((sum, {count}) => sum + count, 0);
  }

  /** From 0 to 3, under any of its rules. `without` leaves one game out. */
  medals(mode: Mode, without?: string): number {
    const counts = this.records
      .filter(each => each.mode === mode.id && each.metric === mode.metric)
      .filter(({holder}) => holder !== without)
      .map(({variant, best}) =>
        medalsFor({mode, options: optionsIn(mode, variant)}, best),
      );
    return Math.max(0, ...counts);
  }

  isRecord(choice: Choice, value: number | null): boolean {
    const {metric, insteadOfRecord} = choice.mode;
    if (value === null || insteadOfRecord) return false;
    return beatsRecord(metric, value, this.record(choice));
  }

  /** The mode's games that can be continued, newest first. */
  unfinished(mode: Mode): GameEntry[] {
    return this.games.filter(game => game.mode === mode.id);
  }

  /** The unfinished game whose place a new one of this kind would take. */
  predecessor(choice: Choice): GameEntry | undefined {
    return this.unfinished(choice.mode).find(
      game =>
        isSameLeaderboard(game, leaderboardOf(choice)) &&
        isPractice(choiceOf(choice.mode, game)) === isPractice(choice),
    );
  }

  save(checkpoint: Checkpoint): Promise<void> {
    return this.follow(saveOf(checkpoint), this.store.save(checkpoint));
  }

  abandon(id: string): void {
    void this.follow({kind: 'abandon', id}, this.store.abandon(id));
  }

  private async follow(write: GameWrite, stored: Promise<void>): Promise<void> {
    this.apply(write);
    this.unsaved.add(write);
    await stored;
    this.unsaved.delete(write);
  }

  private apply(write: GameWrite): void {
    const listed = this.games.find(({id}) => id === write.id);
    const game = write.kind === 'save' ? write.game : listed;
    if (!game) return;
    const former = this.records.find(record => isSameLeaderboard(record, game));
    const changes = changesFor(write, {stored: listed, record: former});
    const others = this.games.filter(other => other !== listed);
    const goesOn = changes.game === 'store' && game.status === 'playing';
    this.games = goesOn ? [game, ...others] : others;
    if (changes.record) {
      this.records = [
        changes.record,
        ...this.records.filter(other => other !== former),
      ];
    }
    if (countsAsWin(game)) {
      this.wins = [...this.wins, {...game, count: 1}];
    }
  }
}
