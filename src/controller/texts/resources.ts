import type {Language} from '../settings/preferences.ts';
import enApp from './en/app.json';
import enControls from './en/controls.json';
import enHandheld from './en/handheld.json';
import enOnline from './en/online.json';
import enSnake from './en/snake.json';
import enTetris from './en/tetris.json';
import enWeb from './en/web.json';
import ruApp from './ru/app.json';
import ruControls from './ru/controls.json';
import ruHandheld from './ru/handheld.json';
import ruOnline from './ru/online.json';
import ruSnake from './ru/snake.json';
import ruTetris from './ru/tetris.json';
import ruWeb from './ru/web.json';
import zhApp from './zh/app.json';
import zhControls from './zh/controls.json';
import zhHandheld from './zh/handheld.json';
import zhOnline from './zh/online.json';
import zhSnake from './zh/snake.json';
import zhTetris from './zh/tetris.json';
import zhWeb from './zh/web.json';

/** Each language's files of texts, which are merged key by key. */
export const RESOURCES: Readonly<Record<Language, readonly object[]>> = {
  en: [enApp, enControls, enHandheld, enOnline, enSnake, enTetris, enWeb],
  ru: [ruApp, ruControls, ruHandheld, ruOnline, ruSnake, ruTetris, ruWeb],
  zh: [zhApp, zhControls, zhHandheld, zhOnline, zhSnake, zhTetris, zhWeb],
};
