/** @fileoverview The screen, and what passes over it as the handheld is switched on. */

import type {ReactElement} from 'react';

import type {View} from '../../controller/view.ts';
import {Bricks} from '../bricks.tsx';
import {Menu, Page} from '../panel/page.tsx';
import {Review} from '../panel/review.tsx';
import {store, useView} from '../store.ts';
import {themeStyle, useTheme} from '../theme.ts';
import {Game} from './game.tsx';

/** In milliseconds; the animation is over by then. */
const DURATION = 1200;

/** Begins after the first frame, so as not to delay it. A key or click ends it. */
export function powerOn(): void {
  const {look, panel} = store.getState();
  if (!look.powerOn || panel?.kind !== 'menu') return;
  const ended = new AbortController();
  const end = (): void => {
    ended.abort();
    store.setState({isPoweringOn: false});
  };
  const begin = (): void => {
    if (ended.signal.aborted) return;
    store.setState({isPoweringOn: true});
    setTimeout(end, DURATION);
  };
  addEventListener('keydown', end, {signal: ended.signal});
  addEventListener('pointerdown', end, {signal: ended.signal});
  // The second callback comes after the first frame has been handed over.
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(begin)));
}

const WAVE = `
  ...........#...........
  .......#..###..#.......
  ...#..###########..#...
  .#####################.
  .......................
  ..##..##..###..##.#.#..
  ..#.#.#.#..#..#...#.#..
  ..##..##...#..#...##...
  ..#.#.#.#..#..#...#.#..
  ..##..#.#.###..##.#.#..
  .......................
  .#####################.
  ...#..###########..#...
  .......#..###..#.......
  ...........#...........`;

/** The name in bricks, which passes once up the glass. */
function PowerOn(): ReactElement | null {
  if (!useView(view => view.isPoweringOn)) return null;
  return (
    <div className="power-on">
      <Bricks className="wave" art={WAVE} solid unlit />
    </div>
  );
}

const SCREENS = {game: Game, menu: Menu, page: Page, review: Review};

function screenOf({panel}: View): keyof typeof SCREENS {
  if (panel?.review) return 'review';
  return panel?.kind === 'menu' || panel?.kind === 'page' ? panel.kind : 'game';
}

/** The screen. What it shows is laid out for the size that the case gives it. */
export function Glass(): ReactElement {
  const theme = useTheme();
  const Screen = SCREENS[useView(screenOf)];
  return (
    <div className="glass" style={themeStyle(theme)} data-theme={theme}>
      <Screen />
      <PowerOn />
    </div>
  );
}
