import equal from 'fast-deep-equal';

import type {Options} from '../../games/core/options.ts';
import {isPractice} from '../../games/core/record.ts';
import {MODES} from '../../games/modes.ts';
import type {Context} from '../context.ts';
import {formatTime} from '../../text/format.ts';
import {intentOf} from '../input/keys.ts';
import {Form} from '../panel/form.ts';
import {button, type Item, pagerOver, type Sheet} from '../panel/items.ts';
import {displayOf} from '../play/display.ts';
import {Preview} from '../play/preview.ts';
import {boardOf, wasPractice} from '../records/stored_games.ts';
import {optionsOf} from '../settings/mode_options.ts';
import {modeName, variantName} from '../texts/phrases.ts';
import {HelpPage} from './help.ts';
import {OptionsPage} from './options.ts';
import {link, row} from './page.ts';
import {ScoresPage} from './scores.ts';
import type {Press, Screen, Shown} from './screen.ts';
import {SettingsPage} from './settings.ts';
import {continueGame, startGame} from './start.ts';
import {WatchScreen} from './watch.ts';

/** The start screen: one mode at a time, with its preview and its record. */
export class MenuScreen implements Screen {
  readonly isBase = true;
  readonly form = new Form(() => this.sheet());
  private preview?: Preview;

  constructor(private readonly context: Context) {}

  show(): Shown {
    const {t, keys, mode, shelf, isDesktop} = this.context;
    const {options, scene} = this.currentPreview();
    const record = shelf.record(boardOf(mode, options));
    return {
      display: displayOf(t, mode, scene, record),
      announcement: `${modeName(t, mode)}. ${t(`mode.${mode.id}.summary`)}`,
      hints: [
        keys.fixed('hint.game', 'ArrowLeft', 'ArrowRight'),
        keys.fixed('hint.move', 'ArrowUp', 'ArrowDown'),
        keys.fixed('hint.choose', 'Enter'),
        ...(isDesktop ? keys.app('mute') : keys.quit()),
      ],
    };
  }

  press(press: Press): boolean {
    this.preview?.wake();
    // Not every terminal tells when the player comes back from another program.
    if (!press.isRepeat) void this.context.reload();
    if (intentOf(press.key) !== 'back') return this.form.press(press);
    const {isDesktop, ports} = this.context;
    const quits = press.key === 'Escape' && !press.isRepeat && !isDesktop;
    if (quits) ports.frontEnd.exit();
    return true;
  }

  enter(): void {
    this.preview?.wake();
    void this.context.reload();
  }

  interrupt(): void {
    this.preview?.stop();
  }

  close(): void {
    this.preview?.stop();
  }

  private currentPreview(): Preview {
    const {context, preview} = this;
    const options = optionsOf(context.settings, context.mode);
    if (preview?.mode === context.mode && equal(preview.options, options)) {
      return preview;
    }
    preview?.stop();
    this.preview = new Preview(context, context.mode, options);
    this.preview.wake();
    return this.preview;
  }

  private sheet(): Sheet {
    const {context} = this;
    const {t, mode, settings, ports} = context;
    const options = optionsOf(settings, mode);
    const {variant} = boardOf(mode, options);
    const items = [
      ...this.waysToPlay(options),
      link(context, 'options', () => new OptionsPage(context, mode)),
      link(context, 'watch', () => new WatchScreen(context, mode)),
      link(context, 'scores', () => new ScoresPage(context)),
      link(context, 'settings', () => new SettingsPage(context)),
      link(context, 'help', () => new HelpPage(context)),
      row(context, 'exit', () => ports.frontEnd.exit()),
    ];
    return {
      kind: 'menu',
      title: t('title.menu'),
      lines: [
        t(`mode.${mode.id}.summary`),
        ...(variant ? [variantName(t, variant)] : []),
        ...(isPractice({mode, options}) ? [t('remark.practice')] : []),
      ],
      pager: pagerOver(MODES, mode, modeName(t, mode), next =>
        context.selectMode(next),
      ),
      groups: [{items}],
    };
  }

  /** The first is what Start does: go on, unless another game is now set up. */
  private waysToPlay(options: Options): Item[] {
    const {context} = this;
    const {t, mode, shelf} = context;
    const start = row(context, 'new', () => startGame(context, mode));
    const alike = shelf.predecessor(mode, options);
    const saved = alike ?? shelf.unfinished(mode).at(0);
    if (!saved) return [start];
    const time = formatTime(saved.stats.time, 0);
    const practised = wasPractice(mode, saved);
    const help = t(practised ? 'unfinishedPractice' : 'unfinished', {
      score: saved.score,
      time,
    });
    const resume = button(
      {id: 'continue', label: t('row.continue'), help},
      () => void continueGame(context, saved.id),
    );
    return alike && !practised ? [resume, start] : [start, resume];
  }
}
