/** @fileoverview The ways into a game, and the questions asked on the way. */

import type {Mode} from '../../games/core/mode.ts';
import {LEVELS} from '../../games/core/pilot.ts';
import {opponentsIn} from '../../games/core/seats.ts';
import type {Choice} from '../../games/core/setup.ts';
import {Simulation} from '../../games/core/simulation.ts';
import type {App} from '../app.ts';
import type {DoubleClickGuard} from '../panel/double_click_guard.ts';
import {button, row} from '../panel/items.ts';
import {displayOf} from '../play/display.ts';
import {replayOf} from '../records/stored_games.ts';
import type {Session} from '../session/session.ts';
import {beginSession, resumeSession} from '../session/sessions.ts';
import {isChosen, setOption} from '../settings/mode_options.ts';
import type {GameEntry} from '../store/types.ts';
import {optionValue} from '../texts/phrases.ts';
import {unfinishedLine} from '../texts/results.ts';
import {GameScreen} from './game.ts';
import {givingUpLine} from './game_dialog.ts';
import {GuardedPage, type PageContent} from './page.ts';
import type {Screen, ScreenView} from './screen.ts';

/** Begins a game, asking first if it would take a saved one's place. */
export function beginGame(
  app: App,
  choice: Choice,
  begin = (): Session => beginSession(app, choice),
): void {
  const saved = app.games.predecessor(choice);
  if (!saved) replaceGame(app, begin);
  else if (!app.isClaiming)
    app.screens.open(askToReplace(app, choice, saved, begin));
}

/** Begins a game, and gives up the saved one with the id `former`. */
function replaceGame(app: App, begin: () => Session, former?: string): void {
  if (app.isClaiming) return;
  app.screens.home();
  if (former !== undefined) app.games.abandon(former);
  app.screens.open(new GameScreen(app, begin(), true));
}

export function continueGame(app: App, id: string): void {
  const {t, store, screens, notices} = app;
  if (app.isClaiming) return;
  app.isClaiming = true;
  const asker = screens.top;
  app.whenDone(store.claim(id), game => {
    app.isClaiming = false;
    const recording = game && replayOf(game);
    if (recording && screens.shows(asker)) {
      screens.home();
      const session = resumeSession(app, id, recording);
      screens.open(new GameScreen(app, session));
      app.coaching?.resumeRace(session);
    } else if (game) {
      store.release(id);
      if (!recording) notices.reply(t('notice.unreadable'));
    } else {
      notices.reply(t('notice.taken'));
      app.reload();
    }
  });
}

/** A dialog over the field of the game that is about to begin. */
class Question extends GuardedPage {
  constructor(
    app: App,
    private readonly choice: Choice,
    private readonly ask: (guard: DoubleClickGuard) => PageContent,
  ) {
    super(app);
  }

  override show(): ScreenView {
    const {t, games, keyHints} = this.app;
    const {choice} = this;
    const {title, lines} = this.form.panel();
    const scene = new Simulation({...choice, seed: 0}).view();
    return {
      display: displayOf(t, choice, scene, {
        viewpoint: 'player',
        best: games.best(choice),
      }),
      announcement: [title, ...lines].join(' '),
      hints: [
        keyHints.fixed('hint.choose', 'Enter'),
        keyHints.fixed('hint.move', 'ArrowUp', 'ArrowDown'),
        keyHints.fixed('hint.back', 'Escape'),
      ],
    };
  }

  protected content(): PageContent {
    return {...this.ask(this.guard), kind: 'question'};
  }
}

function opponentChoices(app: App, mode: Mode): PageContent {
  const {t, settings, selection, frontEnd} = app;
  const seats = opponentsIn(mode);
  const isLadder = seats.length > LEVELS.length;
  const labelOf = (id: string, level: number): string => {
    const name = optionValue(t, 'opponent', id);
    if (!isLadder || level === 0) return name;
    return id === `${level}` ? id : `${level} ${name}`;
  };
  const [friend, ...items] = seats.map((id, level) =>
    button({id, label: labelOf(id, level)}, () => {
      setOption(settings, mode, 'opponent', id);
      beginGame(app, selection.choice);
    }),
  );
  const heading = t('computer');
  const computers =
    isLadder && frontEnd.can.handheld
      ? [
          {heading, items: []},
          {items, halved: true},
        ]
      : [{heading, items}];
  return {
    title: t('question.opponent'),
    groups: [{items: [friend]}, ...computers],
  };
}

export function askForOpponent(app: App): Screen {
  const {choice} = app.selection;
  const {mode, options} = choice;
  const hasChosen = isChosen(app.settings, mode, 'opponent');
  const question = new Question(app, choice, () => opponentChoices(app, mode));
  // One who presses on without reading is most likely alone.
  question.form.point(hasChosen ? `${options.opponent}` : 'easy');
  return question;
}

function askToReplace(
  app: App,
  choice: Choice,
  saved: GameEntry,
  begin: () => Session,
): Screen {
  const {t} = app;
  return new Question(app, choice, guard => {
    const items = [
      row(t, 'continue', () => continueGame(app, saved.id)),
      guard.button({id: 'new', label: t('row.new')}, () =>
        replaceGame(app, begin, saved.id),
      ),
    ];
    return {
      title: t('question.replace'),
      lines: [
        unfinishedLine(t, choice.mode, saved),
        givingUpLine(t, saved.score),
      ],
      groups: [{items}],
    };
  });
}
