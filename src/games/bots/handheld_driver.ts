import type {GameAction} from '../core/actions.ts';
import {Cell} from '../core/cell.ts';
import type {Control} from '../core/controls.ts';
import {rowsOf} from '../core/grid.ts';
import type {Observation} from '../handheld/common/engine.ts';
import {
  type Driver,
  intervalAt,
  type Key,
  type Opening,
  type SeatOptions,
  type Watched,
} from './driver.ts';
import type {HandheldQuestion} from './question.ts';

/** Buttons a second: about as fast as a person taps. */
const DEFAULT_PACE = 10;

const SIGNS: Partial<Record<Cell, string>> = {
  [Cell.Empty]: '.',
  [Cell.Player]: 'P',
  [Cell.Enemy]: 'E',
  [Cell.Brick]: 'B',
  [Cell.Shot]: 'o',
  [Cell.Blast]: '*',
};

function controlsOf({setup: {mode, options}}: Watched): readonly Control[] {
  return mode.controls(options).players[0];
}

/** Asks at the pace, and holds each button down until the next answer. */
export class HandheldDriver implements Driver {
  private readonly interval: number;
  private askAt = 0;
  private down: GameAction | undefined;

  constructor(
    private readonly player: number,
    {pace = DEFAULT_PACE}: SeatOptions,
  ) {
    this.interval = intervalAt(pace);
  }

  due(): number {
    return this.askAt;
  }

  ask(game: Watched, begin: () => Opening): HandheldQuestion | undefined {
    if (game.time < this.askAt) return undefined;
    this.askAt = game.time + this.interval;
    const {grid} = game.see(this.player) as Observation;
    const names = ['wait', ...controlsOf(game).map(({name}) => name)];
    return {
      game: 'handheld',
      ...begin().common,
      field: rowsOf(grid).map(row =>
        row.map(cell => SIGNS[cell] ?? '#').join(''),
      ),
      moves: names.map(move => ({move})),
    };
  }

  take(game: Watched, move?: string | number): Key[] {
    const keys: Key[] = [];
    if (this.down) keys.push({action: this.down, edge: 'release'});
    this.down = controlsOf(game).find(({name}) => name === move)?.action;
    if (this.down) keys.push({action: this.down, edge: 'press'});
    return keys;
  }
}
