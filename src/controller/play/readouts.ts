/** @fileoverview The figures on the glass. */

import type {Figure, Mode} from '../../games/core/mode.ts';
import type {Scene} from '../../games/core/scene.ts';
import {
  formatBest,
  formatFigure,
  formatSpeed,
} from '../../online/text/format.ts';
import type {Translate} from '../texts/catalogue.ts';
import type {Readout} from '../view.ts';

const WIDTH = {
  score: 6,
  level: 2,
  speed: 4,
  count: 4,
  rate: 5,
  clock: 5,
  stopwatch: 8,
};

/** Milliseconds between redraws of the mode's clock. Only a race has tenths. */
export function clockTick({figures, metric}: Mode): number | undefined {
  if (!figures.some(({format}) => format === 'clock')) return undefined;
  return metric === 'time' ? 100 : 1000;
}

export function readout(
  t: Translate,
  name: string,
  value: string | number,
  width: number,
): Readout {
  const text = `${value}`;
  const label = t(`figure.${name}`);
  return {name, label, value: text, width: Math.max(width, text.length)};
}

function large(each: Readout): Readout {
  return {...each, main: true};
}

function bestReadouts(
  t: Translate,
  {metric, insteadOfRecord}: Mode,
  best: number | undefined,
): Readout[] {
  if (insteadOfRecord === 'nothing') return [];
  if (insteadOfRecord === 'wins') {
    const wins = readout(t, 'matchesWon', best ?? 0, WIDTH.count);
    return [{...wins, name: 'record'}];
  }
  if (metric === 'points')
    return [readout(t, 'record', best ?? 0, WIDTH.score)];
  const value = best === undefined ? '' : formatBest(metric, best);
  return [readout(t, 'record', value, WIDTH.stopwatch)];
}

/** `best` is the record, or what stands in for it. */
export function readoutsOf(
  t: Translate,
  mode: Mode,
  {players, status, level, speed}: Scene,
  best: number | undefined,
): Readout[] {
  const isRace = mode.metric === 'time';
  const raceDecimals = status === 'playing' ? 1 : 3;
  const widths = isRace ? {...WIDTH, clock: WIDTH.stopwatch} : WIDTH;
  const figures = (
    which: (figure: Figure) => boolean | undefined,
    player = 0,
  ): Readout[] =>
    mode.figures.filter(which).map(figure => {
      const value = players[player].stats[figure.name] ?? 0;
      const text = formatFigure(figure, value, isRace ? raceDecimals : 0);
      return {
        ...readout(t, figure.name, text, widths[figure.format]),
        main: figure.main,
      };
    });
  const record = bestReadouts(t, mode, best);
  if (players.length > 1) {
    const sides = players.flatMap(({score}, player) =>
      [
        large({
          ...readout(
            t,
            mode.roundsToWin ? 'rounds' : 'score',
            score,
            WIDTH.count,
          ),
          name: 'score',
        }),
        ...figures(({shared}) => !shared, player),
      ].map(each => ({...each, player})),
    );
    return [...sides, ...record, ...figures(({shared}) => shared)];
  }
  const score = readout(t, 'score', players[0].score, WIDTH.score);
  // The record stands beside the figure that competes with it.
  const [first, ...others] = [
    ...(isRace ? [] : [score]),
    ...figures(({main}) => main),
  ];
  const pace = [
    readout(t, 'level', level, WIDTH.level),
    readout(t, 'speed', formatSpeed(speed), WIDTH.speed),
  ];
  return [
    ...[first, ...record, ...others].map(large),
    ...(mode.steady ? [] : pace),
    ...figures(({main}) => !main),
  ];
}

function secondOf({players}: Scene): number {
  return Math.floor(players[0].stats.time / 1000);
}

/**
 * Holds a game's rates still for a second at a time. They would otherwise
 * change with every key, too fast to read, and be drawn again each time.
 */
export class SteadyRates {
  private readonly names: readonly string[];

  constructor(
    figures: readonly Figure[],
    private held: Scene,
  ) {
    const rates = figures.filter(({format}) => format === 'rate');
    this.names = rates.map(({name}) => name);
  }

  follow(scene: Scene): void {
    const isDue = secondOf(scene) !== secondOf(this.held);
    if (isDue || scene.status !== 'playing') this.held = scene;
  }

  /** The scene, with the rates that are held. */
  applyTo(scene: Scene): Scene {
    if (this.names.length === 0) return scene;
    const players = scene.players.map(({score, stats}, seat) => {
      const held = this.held.players[seat].stats;
      const rates = this.names.map(name => [name, held[name]]);
      return {score, stats: {...stats, ...Object.fromEntries(rates)}};
    });
    return {...scene, players};
  }
}
