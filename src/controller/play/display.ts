/** @fileoverview From a scene to what the glass shows. */

import type {Figure, Mode} from '../../games/core/mode.ts';
import type {Field, Scene} from '../../games/core/scene.ts';
import {formatBest, formatFigure} from '../../text/format.ts';
import type {Translate} from '../texts/catalogue.ts';
import {modeName, sideName} from '../texts/phrases.ts';
import type {Display, FieldDisplay, Readout} from '../view.ts';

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

function recordReadout(
  t: Translate,
  {metric}: Mode,
  record: number | undefined,
): Readout {
  if (metric === 'points')
    return readout(t, 'record', record ?? 0, WIDTH.score);
  const value = record === undefined ? '' : formatBest(metric, record);
  return readout(t, 'record', value, WIDTH.stopwatch);
}

function readoutsOf(
  t: Translate,
  mode: Mode,
  {players, status, level, speed}: Scene,
  record: number | undefined,
): Readout[] {
  const isRace = mode.metric === 'time';
  const raceDecimals = status === 'playing' ? 1 : 3;
  const widths = isRace ? {...WIDTH, clock: WIDTH.stopwatch} : WIDTH;
  const figure = (figure: Figure, player = 0): Readout => {
    const value = players[player].stats[figure.name];
    const text = formatFigure(figure, value, isRace ? raceDecimals : 0);
    return {
      ...readout(t, figure.name, text, widths[figure.format]),
      main: figure.main,
    };
  };
  if (players.length === 1) {
    const score = readout(t, 'score', players[0].score, WIDTH.score);
    const best = {...recordReadout(t, mode, record), main: true};
    const figures = mode.figures.map(each => figure(each));
    const [first, ...others] = figures.filter(({main}) => main);
    return [
      ...(isRace
        ? [first, best, ...others]
        : [{...score, main: true}, best, ...figures.filter(({main}) => main)]),
      ...(mode.steady
        ? []
        : [
            readout(t, 'level', level, WIDTH.level),
            readout(t, 'speed', speed, WIDTH.speed),
          ]),
      ...figures.filter(({main}) => !main),
    ];
  }
  const common = mode.figures.filter(({shared}) => shared);
  const own = mode.figures.filter(({shared}) => !shared);
  return [
    ...players.flatMap(({score}, player) =>
      [
        readout(t, 'score', score, WIDTH.count),
        ...own.map(each => figure(each, player)),
      ].map(each => ({...each, player})),
    ),
    recordReadout(t, mode, record),
    ...common.map(each => figure(each)),
  ];
}

function fieldDisplay(
  t: Translate,
  mode: Mode,
  {queue, held, banners, ...picture}: Field,
): FieldDisplay {
  return {
    ...picture,
    queue: queue && {caption: t('caption.next'), pieces: queue},
    held: held && {caption: t('caption.hold'), pieces: [held]},
    banners: banners.map(({key, values, player}) =>
      t(`banner.${key}`, {
        ...values,
        ...(player !== undefined && {name: sideName(t, mode, player)}),
      }),
    ),
  };
}

export function displayOf(
  t: Translate,
  mode: Mode,
  scene: Scene,
  record: number | undefined,
): Display {
  const {fields, players} = scene;
  const sides = players.map((_, player) => ({
    name: sideName(t, mode, player),
    emblem: mode.emblems?.[player],
  }));
  return {
    fields: fields.map(field => fieldDisplay(t, mode, field)),
    title: modeName(t, mode),
    readouts: readoutsOf(t, mode, scene, record),
    sides: sides.length > 1 ? sides : [],
    paused: scene.status === 'paused',
  };
}
