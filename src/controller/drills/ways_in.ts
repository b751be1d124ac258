/** @fileoverview The rows that lead to the drills, which load only when chosen. */

import type {Recording} from '../../games/core/recording.ts';
import type {App} from '../app.ts';
import {type Item, row} from '../panel/items.ts';

export function drillsRow(app: App): Item {
  return row(app.t, 'drills', () =>
    app.whenLoaded(import('./drills_page.ts'), ({DrillsPage}) =>
      app.screens.open(new DrillsPage(app)),
    ),
  );
}

/** `game` gives the Tetris game whose last position can be copied. */
export function fumenRow(app: App, game?: () => Recording): Item {
  return row(app.t, 'fumen', () =>
    app.whenLoaded(import('./fumen_page.ts'), ({FumenPage}) =>
      app.screens.open(new FumenPage(app, game?.())),
    ),
  );
}
