/** @fileoverview What the native menu holds. */

import type {MenuItemConstructorOptions as Item} from 'electron';

import type {Command, PAGES} from '../controller/commands.ts';
import type {Translate} from '../controller/texts/catalogue.ts';
import type {Look} from '../controller/view.ts';
import {FAMILIES} from '../games/modes.ts';

export interface MenuActions {
  send(command: Command): void;
  pickReplay(): void;
}

const SEPARATOR: Item = {type: 'separator'};

/** The modes that Ctrl+1 to Ctrl+9 open. Players' fingers know these. */
const NUMBERED = [
  'snake',
  'tetris',
  'snake-stages',
  'snake-arena',
  'snake-duel',
  'snake-cycles',
  'tetris-marathon',
  'tetris-sprint',
  'tetris-ultra',
];

/** Which of the menu's switches are on. */
export function ticksOf({muted, fullScreen, layout}: Look): Ticks {
  return {muted, fullScreen, screenOnly: layout === 'screen'};
}

type Ticks = Record<Extract<Command, {type: 'toggle'}>['setting'], boolean>;

/** A submenu for each family; one with a single mode needs none. */
function games(t: Translate, {send}: MenuActions): Item[] {
  return FAMILIES.map(({name, modes}) => {
    const submenu = modes.map(({id}): Item => {
      const digit = NUMBERED.indexOf(id) + 1;
      return {
        id,
        label: t(`mode.${id}.name`),
        accelerator: digit > 0 ? `CmdOrCtrl+${digit}` : undefined,
        click: () => send({type: 'openMode', mode: id}),
      };
    });
    if (submenu.length === 1) return submenu[0];
    return {label: t(`family.${name}`), submenu};
  });
}

export function menuTemplate(
  t: Translate,
  ticks: Ticks,
  actions: MenuActions,
  isMac = process.platform === 'darwin',
): Item[] {
  const {send, pickReplay} = actions;
  const label = (name: string): string => t(`desktop.menu.${name}`);
  const item = (id: string, click: () => void, accelerator?: string): Item => ({
    id,
    label: label(id),
    accelerator,
    click,
  });
  const page = (page: (typeof PAGES)[number], accelerator?: string): Item =>
    item(page, () => send({type: 'openPage', page}), accelerator);
  const flag = (setting: keyof Ticks, accelerator?: string): Item => ({
    ...item(setting, () => send({type: 'toggle', setting}), accelerator),
    type: 'checkbox',
    checked: ticks[setting],
  });
  // Cmd+M and Cmd+W, too, work only where a menu has them.
  const windowMenu: Item = {
    role: 'window',
    label: label('window'),
    submenu: (['minimize', 'close'] as const).map(role => ({
      role,
      label: label(role),
    })),
  };

  return [
    ...(isMac ? [{role: 'appMenu'} as const] : []),
    {
      label: label('game'),
      submenu: [
        page('games', 'CmdOrCtrl+0'),
        SEPARATOR,
        ...games(t, actions),
        SEPARATOR,
        item('openReplay', pickReplay, 'CmdOrCtrl+O'),
        item('exportReplay', () => send({type: 'exportReplay'}), 'CmdOrCtrl+E'),
        item('importData', () => send({type: 'data', act: 'import'})),
        item('exportData', () => send({type: 'data', act: 'export'})),
        SEPARATOR,
        {id: 'quit', label: label('quit'), role: 'quit'},
      ],
    },
    // On macOS, copy and paste work only where a menu has them.
    ...(isMac ? [{role: 'editMenu', label: label('edit')} as const] : []),
    {
      label: label('view'),
      submenu: [
        page('menu', 'CmdOrCtrl+G'),
        page('scores', 'CmdOrCtrl+T'),
        page('settings', 'CmdOrCtrl+,'),
        SEPARATOR,
        flag('muted'),
        flag('screenOnly', 'F2'),
        flag('fullScreen', isMac ? 'Ctrl+Cmd+F' : 'F11'),
      ],
    },
    ...(isMac ? [windowMenu] : []),
    {label: label('help'), submenu: [page('help', 'F1'), page('about')]},
  ];
}
