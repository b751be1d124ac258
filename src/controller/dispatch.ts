/** @fileoverview What each command, and a launch, does. */

import {findMode} from '../games/modes.ts';
import type {Command} from './commands.ts';
import type {Context} from './context.ts';
import type {Keyboard} from './input/keyboard.ts';
import type {Launch} from './launch.ts';
import {
  exportLatestReplay,
  exportReplay,
  importReplay,
} from './records/replay_files.ts';
import {AboutPage} from './screens/about.ts';
import {HelpPage} from './screens/help.ts';
import {ReplayScreen} from './screens/replay.ts';
import {ScoresPage} from './screens/scores.ts';
import type {Screen} from './screens/screen.ts';
import {SettingsPage} from './screens/settings.ts';
import {overrideOptions} from './settings/mode_options.ts';
import {KEY_CAPTIONS, NICKNAME, SERVER} from './settings/profile.ts';
import {preference} from './settings/settings.ts';

const PAGES = {
  scores: ScoresPage,
  settings: SettingsPage,
  help: HelpPage,
  about: AboutPage,
};

/** It opens over the menu or the game, in place of any other. */
function openOver({screens}: Context, screen: Screen): void {
  screens.popWhile(({isBase}) => !isBase);
  screens.push(screen);
}

function openMode(context: Context, id: string): void {
  const mode = findMode(id);
  if (!mode) return;
  context.screens.home();
  context.selectMode(mode);
}

function interrupt(context: Context, keyboard: Keyboard): void {
  keyboard.letGo();
  context.screens.top.interrupt?.();
}

export function launch(context: Context, request: Launch): void {
  const {settings} = context;
  settings.override(preference('language'), request.language);
  settings.override(NICKNAME, request.nickname);
  settings.override(SERVER, request.server);
  if (request.server && context.outbox.lacksNickname) {
    context.warn(context.t('notice.noNickname'));
  }
  context.seed = request.seed ?? context.seed;
  if (request.mode === undefined) return;
  openMode(context, request.mode);
  overrideOptions(settings, context.mode, request.options ?? {});
}

export function dispatch(
  context: Context,
  keyboard: Keyboard,
  command: Command,
): void {
  const {screens, settings, notices} = context;
  const {top} = screens;
  switch (command.type) {
    case 'key':
      return command.down
        ? keyboard.press(command.key)
        : keyboard.release(command.key);
    case 'tap':
      keyboard.press(command.key);
      return keyboard.release(command.key);
    case 'typed':
      return keyboard.type(command.key);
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
      return screens.pop();
    case 'dismiss':
      return notices.dismiss();
    case 'seek':
      return top.seek?.(command.time);
    case 'openMode':
      return openMode(context, command.mode);
    case 'openPage':
      if (command.page === 'menu' || command.page === 'games')
        return screens.home();
      return openOver(context, new PAGES[command.page](context));
    case 'openReplay': {
      // Checking a long replay takes a while, which a game must not spend.
      interrupt(context, keyboard);
      const replay = importReplay(context, command.bytes);
      return replay && openOver(context, new ReplayScreen(context, replay));
    }
    case 'exportReplay':
      interrupt(context, keyboard);
      return void (top.replay
        ? exportReplay(context, top.replay)
        : exportLatestReplay(context));
    case 'toggle': {
      if (command.setting === 'screenOnly') {
        const layout = preference('layout');
        const to = command.to ?? settings.get(layout) === 'device';
        return settings.set(layout, to ? 'screen' : 'device');
      }
      const setting = preference(command.setting);
      return settings.set(setting, command.to ?? !settings.get(setting));
    }
    case 'focus':
      context.isFocused = command.focused;
      return command.focused ? top.enter?.() : interrupt(context, keyboard);
    case 'interrupt':
      return interrupt(context, keyboard);
    case 'layout':
      return settings.override(KEY_CAPTIONS, command.captions);
    case 'gamepads':
      return;
    case 'reducedMotion':
      context.isMotionReduced = command.reduced;
      return top.enter?.();
  }
}
