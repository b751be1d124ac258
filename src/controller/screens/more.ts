import {isDaily} from '../../games/core/record.ts';
import type {App} from '../app.ts';
import {type Item, row} from '../panel/items.ts';
import {stagesOf} from '../settings/mode_options.ts';
import {modeName} from '../texts/phrases.ts';
import {HelpPage} from './help.ts';
import {OptionsPage} from './options.ts';
import {exitRows, Page, type PageContent} from './page.ts';
import type {Screen} from './screen.ts';
import {SettingsPage} from './settings.ts';
import {StagesPage} from './stages.ts';
import {WatchScreen} from './watch.ts';
import {drillsRows, fumenRows, raceRecordRows} from './ways_in.ts';

/** All that the menu's six rows have no room for. */
export class MorePage extends Page {
  protected content(): PageContent {
    const {app} = this;
    const {t, settings, selection} = app;
    const {mode} = selection;
    const ofMode = [
      this.link('options', OptionsPage),
      ...(stagesOf(settings, mode) ? [this.link('stages', StagesPage)] : []),
      ...raceRecordRows(app, selection.choice),
      this.link('watch', WatchScreen),
      ...(mode.id === 'tetris-zen' ? fumenRows(app) : []),
    ];
    const ofApp = [
      ...drillsRows(app),
      this.link('settings', SettingsPage),
      this.link('help', HelpPage),
      ...exitRows(app),
    ];
    return {
      title: t('row.more'),
      groups: [
        // A daily game has no options, and its autopilot would give it away.
        ...(isDaily(mode) ? [] : [{heading: modeName(t, mode), items: ofMode}]),
        {heading: t('title.menu'), items: ofApp},
      ],
    };
  }

  /** The page takes this one's place, so that one Esc leads back to the menu. */
  private link(id: string, screen: new (app: App) => Screen): Item {
    const {app} = this;
    return row(app.t, id, () => app.screens.openOverBase(new screen(app)));
  }
}
