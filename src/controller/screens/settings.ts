import {MODES} from '../../games/modes.ts';
import {cleanNickname, MAX_NICKNAME_LENGTH} from '../../text/nickname.ts';
import {field, type Item} from '../panel/items.ts';
import {modeOptionRow, optionRow} from '../panel/option_rows.ts';
import type {WaitingGame} from '../ports/store.ts';
import {EARNED, menuOptions} from '../settings/mode_options.ts';
import {PREFERENCES, type Preferences} from '../settings/preferences.ts';
import {
  KEY_CAPTIONS,
  MAX_ADDRESS_LENGTH,
  NICKNAME,
  SERVER,
  withScheme,
} from '../settings/profile.ts';
import {preference, type Setting} from '../settings/settings.ts';
import {AboutPage} from './about.ts';
import {KeysPage} from './keys.ts';
import {link, Page, type PageSheet} from './page.ts';
import {redirect, strays, testRow} from './server_rows.ts';

export class SettingsPage extends Page {
  private waiting: readonly WaitingGame[] = [];

  enter(): void {
    void this.context.outbox.waiting().then(games => {
      this.waiting = games;
      this.context.refresh();
    });
  }

  protected sheet(): PageSheet {
    const {context} = this;
    const {t} = context;
    const keys = link(context, 'keys', () => new KeysPage(context));
    const server = [
      this.textRow(NICKNAME, MAX_NICKNAME_LENGTH),
      this.textRow(SERVER, MAX_ADDRESS_LENGTH, withScheme),
      testRow(context),
      ...this.redirectRows(),
    ];
    const rest = [
      link(context, 'about', () => new AboutPage(context)),
      this.confirmed('reset', () => this.reset()),
    ];
    return {
      title: t('row.settings'),
      groups: [
        {heading: t('heading.general'), items: this.preferenceRows()},
        {heading: t('heading.controls'), items: [keys, ...this.handlingRows()]},
        {heading: t('heading.server'), items: server},
        {items: rest},
      ],
    };
  }

  /** A terminal has looks of its own, and no sound. */
  private preferenceRows(): Item[] {
    const {t, settings, isDesktop} = this.context;
    const names = isDesktop ? Object.keys(PREFERENCES) : ['language'];
    return (names as Array<keyof Preferences>).map(name => {
      const setting = preference(name);
      return optionRow(
        t,
        [name, PREFERENCES[name]],
        settings.get(setting),
        value => settings.set<unknown>(setting, value),
      );
    });
  }

  /** Modes share their handling, so each option shows once. */
  private handlingRows(): Item[] {
    const rows = MODES.flatMap(mode =>
      menuOptions(this.context.settings, mode)
        .filter(([, spec]) => spec.scope === 'handling' && !spec.overrides)
        .map(option => modeOptionRow(this.context, mode, option)),
    );
    return [...new Map(rows.map(item => [item.row.id, item])).values()];
  }

  private redirectRows(): Item[] {
    const {context} = this;
    const games = strays(context, this.waiting);
    if (games.length === 0) return [];
    const item = this.confirmed('redirect', () => {
      redirect(context, games);
      this.waiting = [];
    });
    const servers = [...new Set(games.map(({server}) => server))].join(', ');
    const help = context.t('delivery.left', {
      server: servers,
      count: games.length,
    });
    return [{...item, row: {...item.row, help}}];
  }

  private textRow(
    setting: Setting<string>,
    maxLength: number,
    complete = (text: string): string => text,
  ): Item {
    const {t, settings, notices, outbox} = this.context;
    const {name: id} = setting;
    const label = t(`option.${id}.label`);
    const help = t(`option.${id}.help`);
    const value = settings.get(setting);
    return field({id, label, help, value, maxLength}, typed => {
      const text = complete(typed.trim());
      if (text === value) return;
      const isBlank = text !== '' && cleanNickname(text) === '';
      if (isBlank || !setting.accepts(text)) {
        return notices.reply(t(`invalid.${id}`));
      }
      settings.set(setting, text);
      if (outbox.lacksNickname) notices.reply(t('notice.noNickname'));
      void outbox.flush();
      this.enter();
    });
  }

  private reset(): void {
    const {settings, notices} = this.context;
    settings.reset(
      name => !name.startsWith(EARNED) && name !== KEY_CAPTIONS.name,
    );
    notices.reply(this.context.t('notice.settingsReset'));
  }
}
