/** @fileoverview Words for the things that a mode describes about itself. */

import type {Figure, Mode} from '../../games/core/mode.ts';
import type {OptionValue} from '../../games/core/options.ts';
import type {Stats} from '../../games/core/scene.ts';
import {levelOf, peopleIn} from '../../games/core/seats.ts';
import type {Choice} from '../../games/core/setup.ts';
import {formatBest, formatFigure} from '../../online/text/format.ts';
import type {Translate} from './catalogue.ts';

export function modeName(t: Translate, mode: Mode): string {
  return t(`mode.${mode.id}.name`);
}

/** What a game is about, in a line that is true of these options. */
export function modeSummary(t: Translate, {mode, options}: Choice): string {
  return t(`mode.${mode.id}.summary`, {lines: `${options.lines}`});
}

/** What a side is called by how it looks, or else by its number. */
export function sideName(t: Translate, mode: Mode, player: number): string {
  return (
    t.list(`mode.${mode.id}.players`)[player] ??
    t('player', {number: player + 1})
  );
}

/** Who reads: one who plays at this keyboard, one who watches, or one in a room. */
export type Viewpoint =
  | 'player'
  | 'onlooker'
  | {readonly seat?: number; readonly names: readonly string[]};

/** The seats whose win is the reader's. Onlookers are for any person. */
export function ownSeats(
  {mode, options}: Choice,
  viewpoint: Viewpoint,
): number[] {
  const seat = typeof viewpoint === 'object' ? viewpoint.seat : undefined;
  return seat === undefined ? peopleIn(mode.seats(options)) : [seat];
}

/** Whether the reader has this seat, and nobody beside them has another. */
export function isYou(
  choice: Choice,
  viewpoint: Viewpoint,
  player: number,
): boolean {
  if (typeof viewpoint === 'object') return viewpoint.seat === player;
  const own = ownSeats(choice, viewpoint);
  return viewpoint === 'player' && own.length === 1 && own[0] === player;
}

/** What each seat is called, where there are several. */
export function sideNames(
  t: Translate,
  choice: Choice,
  viewpoint: Viewpoint,
): string[] {
  const seats = choice.mode.seats(choice.options);
  const computers = seats.length - peopleIn(seats).length;
  const names = typeof viewpoint === 'object' ? viewpoint.names : [];
  return seats.map((seat, player) => {
    if (isYou(choice, viewpoint, player)) return t('you');
    if (names[player]) return names[player];
    if (seat === 'human') return sideName(t, choice.mode, player);
    if (computers > 1) return t('computerNumber', {number: player + 1});
    const level = levelOf(choice.mode, seat);
    return level ? t('computerLevel', {level}) : t('computer');
  });
}

/** A record as text, or what stands in for it; `undefined` where nothing does. */
export function bestLine(
  t: Translate,
  mode: Mode,
  best: number | undefined,
): string | undefined {
  if (best === undefined) return undefined;
  return mode.insteadOfRecord === 'wins'
    ? labelled(t, 'figure.matchesWon', best)
    : labelled(t, 'figure.record', formatBest(mode.metric, best));
}

export function optionValue(
  t: Translate,
  name: string,
  value: OptionValue,
): string {
  const text = `${value}`;
  if (text === 'true' || text === 'false') return t(`flag.${text}`);
  const key = `option.${name}.values.${text}`;
  return t.has(key) ? t(key) : text;
}

function variantPart(t: Translate, name: string, value: string): string {
  const label = `option.${name}.label`;
  if (value === 'true') return t(label);
  const key = `variantPart.${name}`;
  return t.has(key) || t.has(`${key}_other`)
    ? t(key, {count: Number(value)})
    : labelled(t, label, optionValue(t, name, value));
}

/**
 * A variant in words, such as "40 columns, Wrap around". Given the mode, the
 * parts follow its options' order, and its first stage is named like the rest.
 */
export function variantName(
  t: Translate,
  variant: string,
  mode?: Mode,
): string {
  const options = Object.entries(mode?.options ?? {});
  if (variant === '') {
    const stage = options.find(([, spec]) => 'earned' in spec && spec.earned);
    return stage
      ? variantPart(t, stage[0], `${stage[1].default}`)
      : t('standard');
  }
  const order = options.map(([name]) => name);
  const parts = variant
    .split(',')
    .map(pair => pair.split('='))
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([name, value]) => variantPart(t, name, value));
  return new Intl.ListFormat(t.language, {style: 'narrow'}).format(parts);
}

export function labelled(
  t: Translate,
  key: string,
  value: string | number,
): string {
  return t('labelled', {label: t(key), value});
}

/** Each figure with its label. */
export function figureLines(
  t: Translate,
  figures: readonly Figure[],
  stats: Stats,
): string[] {
  return figures.map(figure =>
    labelled(
      t,
      `figure.${figure.name}`,
      formatFigure(figure, stats[figure.name] ?? 0),
    ),
  );
}
