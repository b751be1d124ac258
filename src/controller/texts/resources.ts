import type {Language} from '../settings/preferences.ts';
import enApp from './en/app.json';
import enDesktop from './en/desktop.json';
import enHandheld from './en/handheld.json';
import enSnake from './en/snake.json';
import enTerminal from './en/terminal.json';
import enTetris from './en/tetris.json';
import enWeb from './en/web.json';
import ruApp from './ru/app.json';
import ruDesktop from './ru/desktop.json';
import ruHandheld from './ru/handheld.json';
import ruSnake from './ru/snake.json';
import ruTerminal from './ru/terminal.json';
import ruTetris from './ru/tetris.json';
import ruWeb from './ru/web.json';
import zhApp from './zh/app.json';
import zhDesktop from './zh/desktop.json';
import zhHandheld from './zh/handheld.json';
import zhSnake from './zh/snake.json';
import zhTerminal from './zh/terminal.json';
import zhTetris from './zh/tetris.json';
import zhWeb from './zh/web.json';

/** Each language's files of texts, which are merged key by key. */
export const RESOURCES: Readonly<Record<Language, readonly object[]>> = {
  en: [enApp, enDesktop, enTerminal, enWeb, enSnake, enTetris, enHandheld],
  ru: [ruApp, ruDesktop, ruTerminal, ruWeb, ruSnake, ruTetris, ruHandheld],
  zh: [zhApp, zhDesktop, zhTerminal, zhWeb, zhSnake, zhTetris, zhHandheld],
};
