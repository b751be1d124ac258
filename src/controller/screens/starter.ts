import type {Choice} from '../../games/core/setup.ts';
import type {OnAnswer} from '../later.ts';
import type {Notices} from '../notices.ts';
import type {Store} from '../ports/store.ts';
import type {GameRepository} from '../records/game_repository.ts';
import {replayOf} from '../records/stored_games.ts';
import type {Sessions} from '../session/sessions.ts';
import type {Translate} from '../texts/catalogue.ts';
import type {Stack} from './stack.ts';

interface Needs {
  readonly t: Translate;
  readonly store: Store;
  readonly games: GameRepository;
  readonly sessions: Sessions;
  readonly screens: Stack;
  readonly notices: Notices;
  readonly onAnswer: OnAnswer;
  readonly reload: () => void;
}

/** The ways into a game. */
export class Starter {
  /** No other game may begin while the store is asked for a saved one. */
  private isClaiming = false;

  constructor(private readonly needs: Needs) {}

  /** Begins a game, asking first if it would take a saved one's place. */
  begin(choice: Choice): void {
    const {games, screens} = this.needs;
    const saved = games.predecessor(choice);
    if (!saved) this.replace(choice);
    else if (!this.isClaiming) screens.open({to: 'replace', choice, saved});
  }

  /** Begins a game, and gives up the saved one with the id `former`. */
  replace(choice: Choice, former?: string): void {
    const {games, sessions, screens} = this.needs;
    if (this.isClaiming) return;
    screens.home();
    if (former !== undefined) games.abandon(former);
    screens.open({to: 'game', session: sessions.begin(choice), isNew: true});
  }

  continue(id: string): void {
    const {t, store, sessions, screens, notices, onAnswer, reload} = this.needs;
    if (this.isClaiming) return;
    this.isClaiming = true;
    const asker = screens.top;
    onAnswer(store.claim(id), game => {
      this.isClaiming = false;
      const recording = game && replayOf(game);
      if (recording && screens.shows(asker)) {
        screens.home();
        const session = sessions.resume(id, recording);
        screens.open({to: 'game', session, isNew: false});
      } else if (game) {
        store.release(id);
        if (!recording) notices.reply(t('notice.unreadable'));
      } else {
        notices.reply(t('notice.taken'));
        reload();
      }
    });
  }
}
