import type {CSSProperties, ReactElement} from 'react';

import type {View} from '../../controller/view.ts';
import {PALETTES} from '../field/palette.ts';
import {Menu} from '../panel/menu.tsx';
import {Page} from '../panel/page.tsx';
import {useView} from '../store.ts';
import {useTheme} from '../theme.ts';
import {Game} from './game.tsx';
import {PowerOn} from './power_on.tsx';

const SCREENS = {game: Game, menu: Menu, page: Page};

function screenOf({panel}: View): keyof typeof SCREENS {
  return panel?.kind === 'menu' || panel?.kind === 'page' ? panel.kind : 'game';
}

/** The screen. What it shows is laid out for the size that the case gives it. */
export function Glass(): ReactElement {
  const theme = useTheme();
  const Screen = SCREENS[useView(screenOf)];
  const {glass, ink, soft, faint, shadow} = PALETTES[theme];
  const style = {
    '--glass': glass,
    '--ink': ink,
    '--soft': soft,
    '--faint': faint,
    '--shadow': shadow,
  } as CSSProperties;
  return (
    <div className="glass" style={style} data-theme={theme}>
      <Screen />
      <PowerOn />
    </div>
  );
}
