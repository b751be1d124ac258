import {MODES} from '../../games/modes.ts';
import {type Item, row} from '../panel/items.ts';
import {modeOptionRow, optionRow, textRow} from '../panel/setting_rows.ts';
import {checkName} from '../players/check_name.ts';
import {EARNED, menuOptions} from '../settings/mode_options.ts';
import {PREFERENCE_NAMES, specOf} from '../settings/preferences.ts';
import {KEY_CAPTIONS, NICKNAME, SERVER} from '../settings/profile.ts';
import {preference} from '../settings/settings.ts';
import type {WaitingGame} from '../store/types.ts';
import {preloadLanguages} from '../texts/languages.ts';
import {AboutPage} from './about.ts';
import {KeysPage} from './keys.ts';
import {confirmed, link, Page, type PageContent} from './page.ts';
import {openCard, openData} from './ways_in.ts';

export class SettingsPage extends Page {
  private waiting: readonly WaitingGame[] = [];

  enter(): void {
    const {outbox, whenDone} = this.app;
    preloadLanguages();
    whenDone(outbox.waiting(), games => (this.waiting = games));
  }

  protected content(): PageContent {
    const {app} = this;
    const {t} = app;
    const server = [
      textRow(app, NICKNAME, () => this.send()),
      row(t, 'card', () => openCard(app)),
      ...(app.frontEnd.can.anyServer ? this.serverRows() : []),
    ];
    const rest = [
      ...(app.frontEnd.exportData ? [row(t, 'data', () => openData(app))] : []),
      link(app, 'about', AboutPage),
      confirmed(app, {id: 'reset', act: () => this.reset()}),
    ];
    return {
      title: t('row.settings'),
      groups: [
        {heading: t('heading.general'), items: this.preferenceRows()},
        {
          heading: t('heading.controls'),
          items: [link(app, 'keys', KeysPage), ...this.handlingRows()],
        },
        {heading: t('heading.server'), items: server},
        {items: rest},
      ],
    };
  }

  private preferenceRows(): Item[] {
    const {t, settings, frontEnd, environment} = this.app;
    const can = {...frontEnd.can, touch: environment.hasTouch};
    return PREFERENCE_NAMES.flatMap(name => {
      const spec = specOf(name);
      if (spec.requires && !can[spec.requires]) return [];
      const setting = preference(name);
      const item = optionRow(
        this.app,
        [name, spec],
        settings.get(setting),
        value => settings.set<unknown>(setting, value),
      );
      if (name !== 'fullScreen' || can.menuBar) return item;
      return {...item, row: {...item.row, help: t('option.fullScreen.inPage')}};
    });
  }

  /** Modes share their handling, so each option shows once. */
  private handlingRows(): Item[] {
    const rows = MODES.flatMap(mode =>
      menuOptions(this.app.settings, mode)
        .filter(([, spec]) => spec.scope === 'handling' && !spec.overrides)
        .map(option => modeOptionRow(this.app, mode, option)),
    );
    return [...new Map(rows.map(item => [item.row.id, item])).values()];
  }

  private serverRows(): Item[] {
    return [
      textRow(this.app, SERVER, () => this.send()),
      row(this.app.t, 'testServer', () => this.testServer()),
      ...this.redirectRows(),
    ];
  }

  private testServer(): void {
    const {t, settings, notices, outbox, scoreServer, whenDone} = this.app;
    const server = settings.get(SERVER);
    if (server === '') return notices.reply(t('notice.noServer'));
    notices.reply(t('table.asking'));
    whenDone(scoreServer.check(server), trouble => {
      if (server !== settings.get(SERVER)) return;
      notices.reply(
        trouble
          ? t('notice.serverFails', {why: t(`trouble.${trouble}`)})
          : t('notice.serverWorks', {server}),
      );
      if (!trouble) void outbox.flush();
    });
  }

  /** The way out for scores that wait for a mistyped or retired address. */
  private redirectRows(): Item[] {
    const {t, settings, store, outbox} = this.app;
    const address = settings.get(SERVER);
    const games = this.waiting.filter(({server}) => server !== address);
    if (address === '' || games.length === 0) return [];
    const server = [...new Set(games.map(({server}) => server))].join(', ');
    const help = t('delivery.left', {server, count: games.length});
    const item = confirmed(this.app, {
      id: 'redirect',
      details: [help],
      act: () => {
        for (const {id} of games) void store.redirect(id, settings.get(SERVER));
        void outbox.flush();
        this.enter();
      },
    });
    return [{...item, row: {...item.row, help}}];
  }

  /** A new name or address may be what a score was waiting for. */
  private send(): void {
    const {t, notices, outbox} = this.app;
    if (outbox.lacksNickname) notices.reply(t('notice.noNickname'));
    void checkName(this.app);
    void outbox.flush();
    this.enter();
  }

  private reset(): void {
    const {t, settings, notices, frontEnd} = this.app;
    const given = [
      KEY_CAPTIONS.name,
      frontEnd.can.anyServer ? '' : SERVER.name,
    ];
    settings.reset(name => !name.startsWith(EARNED) && !given.includes(name));
    notices.reply(t('notice.settingsReset'));
  }
}
