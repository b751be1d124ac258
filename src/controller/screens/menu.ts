import equal from 'fast-deep-equal/es6/index.js';

import {addDays} from '../../games/core/day.ts';
import {isDaily, isPractice, leaderboardOf} from '../../games/core/record.ts';
import type {Choice} from '../../games/core/setup.ts';
import {DAILIES} from '../../games/daily/modes.ts';
import type {App} from '../app.ts';
import {attemptAt} from '../daily/attempts.ts';
import type {Additions} from '../daily/types.ts';
import {intentOf, type Press} from '../input/keys.ts';
import {loadDaily, openOnline} from '../loaders.ts';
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
import {exit, link} from './page.ts';
import {ScoresPage} from './scores.ts';
import type {Screen, ScreenView} from './screen.ts';

/** A daily game shows as it was a week ago: the same twist, and nothing given away. */
function previewed(choice: Choice): Choice {
  const {mode, options} = choice;
  if (!isDaily(mode)) return choice;
  return {mode, options: {...options, day: addDays(`${options.day}`, -7)}};
}

/** The tab has a mark until one of today's games is played and none is left open. */
function dailyLabel(app: App): string {
  const {t, selection, games} = app;
  const choices = DAILIES.map(mode => selection.choiceFor(mode));
  const isDone =
    choices.some(choice => attemptAt(app, choice)) &&
    !choices.some(choice => games.predecessor(choice));
  return isDone ? t('daily.tab') : `${t('daily.tab')}*`;
}

/** The start screen: a mode with its preview and its record, and six rows at most. */
export class MenuScreen implements Screen {
  readonly isBase = true;
  readonly form = new Form(() => this.content());
  private preview?: Preview;

  constructor(private readonly app: App) {}

  update(): void {
    const {selection} = this.app;
    const cursor = isDaily(selection.mode) && this.form.panel().cursor;
    const pointed = DAILIES.find(({id}) => id === cursor);
    if (pointed) selection.select(pointed);
    const choice = previewed(selection.choice);
    const shown = this.preview?.choice;
    if (shown?.mode === choice.mode && equal(shown.options, choice.options))
      return;
    this.fetchDaily();
    this.preview?.stop();
    this.preview = new Preview(this.app, choice);
    this.preview.wake();
  }

  show(): ScreenView {
    const {t, keyHints, games, frontEnd, selection} = this.app;
    const {scene} = this.preview!;
    const {choice} = selection;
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
    this.fetchDaily();
    this.app.reload();
  }

  interrupt(): void {
    this.preview?.stop();
  }

  close(): void {
    this.preview?.stop();
  }

  /** A load counts for nothing if the player leaves the menu before it ends. */
  private fetchDaily(): void {
    const {app} = this;
    if (isDaily(app.selection.mode) && !app.daily) loadDaily(app);
  }

  private content(): PanelContent {
    const {app} = this;
    const {t, selection} = app;
    const {mode} = selection;
    const {lines = [], items = []} = isDaily(mode)
      ? (app.daily?.forMenu() ?? {})
      : this.forGame();
    const links = [
      link(app, 'games', GamesPage),
      ...(app.online && !isDaily(mode)
        ? [row(t, 'online', () => openOnline(app))]
        : []),
      link(app, 'scores', ScoresPage),
      link(app, 'more', MorePage),
    ];
    return {
      kind: 'menu',
      title: t('title.menu'),
      lines,
      pager: modeTabs(
        selection.atHand,
        mode,
        each => (isDaily(each) ? dailyLabel(app) : modeName(t, each)),
        next => selection.select(next),
      ),
      // While the daily's rows load, Enter must not land on a link.
      groups: [{items: items.length > 0 ? [...items, ...links] : []}],
      home: mode.id,
    };
  }

  private forGame(): Additions {
    const {t, selection} = this.app;
    const {mode, choice} = selection;
    const {variant} = leaderboardOf(choice);
    const lines = [
      modeSummary(t, choice),
      ...(variant ? [variantName(t, variant, mode)] : []),
      ...(isPractice(choice) ? [t('remark.practice')] : []),
    ];
    return {lines, items: this.waysToPlay(choice)};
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
