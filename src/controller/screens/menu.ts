import equal from 'fast-deep-equal/es6/index.js';

import {isPractice, leaderboardOf} from '../../games/core/record.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {App} from '../app.ts';
import {intentOf, type Press} from '../input/keys.ts';
import {Form} from '../panel/form.ts';
import {button, type Item, type PanelContent, row} from '../panel/items.ts';
import {modeTabs} from '../panel/mode_pager.ts';
import {displayOf} from '../play/display.ts';
import {Preview} from '../play/preview.ts';
import {isChosen} from '../settings/mode_options.ts';
import {modeName, modeSummary, variantName} from '../texts/phrases.ts';
import {unfinishedLine} from '../texts/results.ts';
import {GamesPage} from './games.ts';
import {MorePage} from './more.ts';
import {askForOpponent, beginGame, continueGame} from './new_game.ts';
import {OnlinePage} from './online.ts';
import {exit, link} from './page.ts';
import {ScoresPage} from './scores.ts';
import type {Screen, ScreenView} from './screen.ts';

/** The start screen: a mode with its preview and its record, and six rows at most. */
export class MenuScreen implements Screen {
  readonly isBase = true;
  readonly form = new Form(() => this.content());
  private preview?: Preview;

  constructor(private readonly app: App) {}

  update(): void {
    const {choice} = this.app.selection;
    const shown = this.preview?.choice;
    if (shown?.mode === choice.mode && equal(shown.options, choice.options))
      return;
    this.preview?.stop();
    this.preview = new Preview(this.app, choice);
    this.preview.wake();
  }

  show(): ScreenView {
    const {t, keyHints, games, frontEnd} = this.app;
    const {choice, scene} = this.preview!;
    const {mode} = choice;
    return {
      display: displayOf(t, choice, scene, {
        viewpoint: 'onlooker',
        best: games.best(choice),
      }),
      announcement: `${modeName(t, mode)}. ${modeSummary(t, choice)}`,
      hints: [
        keyHints.fixed('hint.game', 'ArrowLeft', 'ArrowRight'),
        keyHints.fixed('hint.move', 'ArrowUp', 'ArrowDown'),
        keyHints.fixed('hint.choose', 'Enter'),
        ...(frontEnd.can.sound ? keyHints.app('mute') : []),
        ...keyHints.quit(),
      ],
    };
  }

  press(press: Press): boolean {
    const {frontEnd, reload} = this.app;
    this.preview?.wake();
    // Not every terminal tells when the player comes back from another program.
    if (!press.isRepeat) reload();
    if (intentOf(press.key) !== 'back') return this.form.press(press);
    const quits =
      press.key === 'Escape' && !press.isRepeat && frontEnd.can.quitKeys;
    if (quits) exit(this.app);
    return true;
  }

  enter(): void {
    this.preview?.wake();
    this.app.reload();
  }

  interrupt(): void {
    this.preview?.stop();
  }

  close(): void {
    this.preview?.stop();
  }

  private content(): PanelContent {
    const {app} = this;
    const {t, selection} = app;
    const {mode, choice} = selection;
    const {variant} = leaderboardOf(choice);
    const items = [
      ...this.waysToPlay(choice),
      link(app, 'games', GamesPage),
      ...(app.online ? [link(app, 'online', OnlinePage)] : []),
      link(app, 'scores', ScoresPage),
      link(app, 'more', MorePage),
    ];
    return {
      kind: 'menu',
      title: t('title.menu'),
      lines: [
        modeSummary(t, choice),
        ...(variant ? [variantName(t, variant, mode)] : []),
        ...(isPractice(choice) ? [t('remark.practice')] : []),
      ],
      pager: modeTabs(t, selection.atHand, mode, next =>
        selection.select(next),
      ),
      groups: [{items}],
    };
  }

  /** The first is what Start does: go on, unless another game is now set up. */
  private waysToPlay(choice: Choice): Item[] {
    const {t, settings, games, screens} = this.app;
    const {mode} = choice;
    const begin = (): void => beginGame(this.app, choice);
    const asks = 'opponent' in mode.options;
    const start = row(
      t,
      'new',
      asks ? (): void => screens.open(askForOpponent(this.app)) : begin,
    );
    const alike = games.predecessor(choice);
    const saved = alike ?? games.unfinished(mode).at(0);
    if (!saved) {
      const hasRematch = asks && isChosen(settings, mode, 'opponent');
      return hasRematch ? [row(t, 'play', begin), start] : [start];
    }
    const resume = button(
      {
        id: 'continue',
        label: t('row.continue'),
        help: unfinishedLine(t, mode, saved),
      },
      () => continueGame(this.app, saved.id),
    );
    return alike && !isPractice(choice) ? [resume, start] : [start, resume];
  }
}
