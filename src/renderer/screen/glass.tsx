import type {CSSProperties, ReactElement} from 'react';

import type {View} from '../../controller/view.ts';
import {PALETTES} from '../field/palette.ts';
import {Menu} from '../panel/menu.tsx';
import {Page} from '../panel/page.tsx';
import {useView} from '../store.ts';
import {useTheme} from '../theme.ts';
import {Game} from './game.tsx';
import {hasTwoWings} from './wings.tsx';

const SCREENS = {game: Game, menu: Menu, page: Page};

function screenOf({panel}: View): keyof typeof SCREENS {
  return panel?.kind === 'menu' || panel?.kind === 'page' ? panel.kind : 'game';
}

/** The field's width over its height. */
function aspectOf({display}: View): number {
  if (!display) return 0;
  const [{grid, above}] = display.fields;
  return grid.width / (grid.height + (above?.height ?? 0));
}

/** Whether to leave room for a wide field, or for a page's second column. */
function isWide(view: View): boolean {
  const {panel} = view;
  if (panel?.kind !== 'page') return aspectOf(view) >= 1;
  return panel.pager !== undefined || panel.sections.length > 2;
}

/** The screen. The styles make it as wide as what it shows needs. */
export function Glass(): ReactElement {
  const theme = useTheme();
  const screen = useView(screenOf);
  const aspect = useView(aspectOf);
  const wide = useView(isWide);
  const twoWings = useView(hasTwoWings);
  const {glass, ink, soft, faint, shadow} = PALETTES[theme];
  const style = {
    '--glass': glass,
    '--ink': ink,
    '--soft': soft,
    '--faint': faint,
    '--shadow': shadow,
    '--aspect': aspect,
  } as CSSProperties;
  const Screen = SCREENS[screen];
  return (
    <div
      className="glass"
      style={style}
      data-theme={theme}
      data-screen={screen}
      data-wide={wide}
      data-wings={twoWings ? 2 : 1}
    >
      <Screen />
    </div>
  );
}
