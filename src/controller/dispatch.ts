/** @fileoverview What a launch does, and each command that is not a key. */

import {isDaily} from '../games/core/record.ts';
import {isZip} from '../games/core/replay_text.ts';
import {findMode} from '../games/modes.ts';
import type {App} from './app.ts';
import type {Command, Launch} from './commands.ts';
import {appControl} from './input/bindings.ts';
import {loadDaily, openOnline} from './loaders.ts';
import {keepImported} from './records/imported.ts';
import {
  exportLatestReplay,
  exportReplay,
  importReplay,
} from './records/replay_files.ts';
import {AboutPage} from './screens/about.ts';
import {GamesPage} from './screens/games.ts';
import {HelpPage} from './screens/help.ts';
import {beginGame} from './screens/new_game.ts';
import {exit} from './screens/page.ts';
import {ReplayScreen} from './screens/replay.ts';
import {ScoresPage} from './screens/scores.ts';
import {SettingsPage} from './screens/settings.ts';
import {openData} from './screens/ways_in.ts';
import {overrideOptions} from './settings/mode_options.ts';
import {KEY_CAPTIONS, NICKNAME, SERVER} from './settings/profile.ts';
import {preference, type Settings} from './settings/settings.ts';

type Of<Type extends Command['type']> = Extract<Command, {type: Type}>;

export interface Request extends Launch {
  /** What a `start` opens in place of the player's own game, such as one with bots. */
  readonly begin?: (app: App) => void;
}

const PAGE_CLASSES = {
  games: GamesPage,
  scores: ScoresPage,
  settings: SettingsPage,
  help: HelpPage,
  about: AboutPage,
};

function openMode({screens, selection}: App, id: string): void {
  const mode = findMode(id);
  if (!mode) return;
  screens.home();
  selection.select(mode);
}

function toggle(
  settings: Settings,
  {setting, to}: Omit<Of<'toggle'>, 'type'>,
): void {
  if (setting === 'screenOnly') {
    const layout = preference('layout');
    const isAlone = to ?? settings.get(layout) === 'device';
    settings.set(layout, isAlone ? 'screen' : 'device');
  } else {
    settings.set(preference(setting), to ?? !settings.get(preference(setting)));
  }
}

export function launch(app: App, request: Request): void {
  const {t, settings, screens, outbox, notices, frontEnd} = app;
  settings.override(preference('language'), request.language);
  settings.override(NICKNAME, request.nickname);
  settings.override(SERVER, request.server);
  if (
    request.server &&
    !request.room &&
    !request.begin &&
    frontEnd.can.anyServer &&
    outbox.lacksNickname
  )
    notices.warn(t('notice.noNickname'), () => outbox.lacksNickname);
  app.seed = request.seed ?? app.seed;
  if (request.mode !== undefined || request.room !== undefined || request.start)
    screens.leave(() => openRequested(app, request));
}

function openRequested(app: App, request: Request): void {
  const {settings, selection} = app;
  if (request.mode !== undefined) {
    openMode(app, request.mode);
    // A day may come unchecked from a link, and is no setting.
    const options = {...request.options};
    delete options.day;
    overrideOptions(settings, selection.mode, options);
  }
  if (request.room !== undefined) {
    app.screens.home();
    openOnline(app, request.room, request.watch);
  } else if (isDaily(selection.mode) && !request.begin) {
    app.screens.home();
    loadDaily(app, daily => daily.launch(request));
  } else if (request.start) {
    app.screens.home();
    if (request.begin) request.begin(app);
    else beginGame(app, selection.choice);
  }
}

function openFile(app: App, bytes: Uint8Array): void {
  const {screens, frontEnd} = app;
  if (screens.top.openFile) return screens.top.openFile(bytes);
  if (frontEnd.exportData && isZip(bytes)) {
    return openData(app, page => page.openFile(bytes));
  }
  const replay = importReplay(app, bytes);
  if (!replay) return;
  keepImported(app, replay);
  screens.openOverBase(new ReplayScreen(app, replay));
}

/** A key that the top screen had no use for. */
export function pressAnywhere(app: App, key: string): void {
  const {settings, frontEnd} = app;
  if (frontEnd.can.quitKeys && key === 'KeyQ') exit(app);
  if (frontEnd.can.sound && appControl(settings, key) === 'mute') {
    toggle(settings, {setting: 'muted'});
  }
}

/** `interrupt` lets every key go, and has the top screen stand still. */
export function dispatch(
  app: App,
  command: Exclude<Command, Of<'key' | 'tap' | 'typed' | 'touch'>>,
  interrupt: () => void,
): void {
  const {screens, settings, notices, environment} = app;
  const {top} = screens;
  switch (command.type) {
    case 'point':
      return void top.form?.point(command.id);
    case 'choose':
      return top.form?.choose(command.id);
    case 'adjust':
      return top.form?.adjust(command.id, command.by);
    case 'write':
      return top.form?.write(command.id, command.text);
    case 'turn':
      return top.form?.turn(command.by);
    case 'back':
      return top.askToLeave
        ? top.askToLeave(() => screens.home())
        : screens.pop();
    case 'dismiss':
      return notices.dismiss();
    case 'seek':
      return top.seek?.(command.time);
    case 'openMode':
      return screens.leave(() => openMode(app, command.mode));
    case 'openPage':
      if (command.page === 'menu') return screens.leave(() => screens.home());
      return screens.openOverBase(new PAGE_CLASSES[command.page](app));
    case 'openReplay':
      // Checking a long replay takes a while, which a game must not spend.
      interrupt();
      return openFile(app, command.bytes);
    case 'exportReplay': {
      interrupt();
      const {replay} = top;
      return replay ? exportReplay(app, replay) : exportLatestReplay(app);
    }
    case 'data':
      return openData(app, page =>
        command.act === 'export' ? page.export() : app.frontEnd.pickReplay?.(),
      );
    case 'toggle':
      return toggle(settings, command);
    case 'focus':
      environment.isFocused = command.focused;
      return command.focused ? top.enter?.() : interrupt();
    case 'interrupt':
      return interrupt();
    case 'layout':
      return settings.override(KEY_CAPTIONS, command.captions);
    case 'gamepads':
      environment.hasGamepad = command.present;
      return;
    case 'touchScreen':
      environment.hasTouch = command.present;
      environment.hasKeyboard = !command.present;
      return;
    case 'reducedMotion':
      environment.isMotionReduced = command.reduced;
      return top.enter?.();
  }
}
