import type {Options} from '../../games/core/options.ts';
import {Form} from '../panel/form.ts';
import type {Sheet} from '../panel/items.ts';
import type {GamePresenter} from '../play/game_presenter.ts';
import {leaderboardOf} from '../records/stored_games.ts';
import type {Services} from '../services.ts';
import {
  asideSheet,
  type DialogNeeds,
  pausedSheet,
  restartSheet,
  resultSheet,
} from './dialogs.ts';

export type GameDialogNeeds = DialogNeeds &
  Pick<Services, 'store' | 'onAnswer'>;

/** Whichever dialog is over one game. */
export class GameDialog {
  /** Whether the pause is only to ask about restarting. */
  isAsking = false;
  readonly form = new Form(() => this.sheet());
  private isInTopTen?: boolean;

  /** `wins` are each side's in the games before this one. */
  constructor(
    private readonly needs: GameDialogNeeds,
    private readonly game: GamePresenter,
    private readonly restart: (changes?: Options) => void,
    private readonly wins: readonly number[],
  ) {}

  get isOpen(): boolean {
    const {phase} = this.game;
    return phase === 'paused' || phase === 'result';
  }

  /** Each side's wins, this game's included. */
  get tally(): number[] {
    const {players, result} = this.game.session.scene;
    return players.map(
      (_, side) => (this.wins[side] ?? 0) + Number(result?.winner === side),
    );
  }

  update(): void {
    if (this.game.ending && this.isInTopTen === undefined) this.findPlace();
    if (this.isOpen) return;
    this.form.rewind();
    this.isAsking = false;
  }

  private findPlace(): void {
    const {store, onAnswer} = this.needs;
    const {id, setup, company} = this.game.session;
    this.isInTopTen = false;
    if (company || setup.mode.insteadOfRecord) return;
    onAnswer(store.history(leaderboardOf(setup)), ({top}) => {
      this.isInTopTen = top.some(game => game.id === id);
    });
  }

  private sheet(): Sheet {
    const {needs, game, restart, tally, isInTopTen = false} = this;
    if (game.ending)
      return resultSheet(needs, game, restart, {tally, isInTopTen});
    if (game.session.company) return asideSheet(needs, game);
    return (this.isAsking ? restartSheet : pausedSheet)(needs, game, restart);
  }
}
