/** @fileoverview A panel's rows, each with what it does. */

import type {Translate} from '../texts/catalogue.ts';
import type {Panel, Row, Section} from '../view.ts';

export interface Item {
  readonly row: Row;
  choose?(): void;
  adjust?(by: number): void;
  write?(text: string): void;
}

export interface Group extends Omit<Section, 'rows'> {
  readonly items: readonly Item[];
}

/** A panel as a screen describes it, before the cursor is put on it. */
export interface PanelContent extends Pick<
  Panel,
  'kind' | 'title' | 'chart' | 'review' | 'figures' | 'medals' | 'qrCode'
> {
  readonly lines?: readonly string[];
  readonly groups: readonly Group[];
  readonly pager?: Pager;
  /** The id of the row that the cursor begins on; else it is the first. */
  readonly home?: string;
}

export interface Pager extends NonNullable<Panel['pager']> {
  turn(by: number): void;
}

type Fields<Kind extends Row['kind']> = Omit<
  Extract<Row, {kind: Kind}>,
  'kind'
>;

export function text(fields: Fields<'text'>): Item {
  return {row: {kind: 'text', ...fields}};
}

export function paragraphs(id: string, lines: readonly string[]): Item[] {
  return lines.map((label, index) => text({id: `${id}.${index}`, label}));
}

export function button(fields: Fields<'button'>, choose: () => void): Item {
  return {row: {kind: 'button', ...fields}, choose};
}

/** A button whose label is under `row` in the texts. */
export function row(t: Translate, id: string, choose: () => void): Item {
  return button({id, label: t(`row.${id}`)}, choose);
}

export function choice(
  fields: Fields<'choice'>,
  adjust: (by: number) => void,
): Item {
  return {row: {kind: 'choice', ...fields}, adjust, choose: () => adjust(1)};
}

export function field(
  fields: Fields<'field'>,
  write: (text: string) => void,
): Item {
  return {row: {kind: 'field', ...fields}, write};
}

export function tile(fields: Fields<'tile'>, choose: () => void): Item {
  return {row: {kind: 'tile', ...fields}, ...(!fields.locked && {choose})};
}

export function entry(
  id: string,
  cells: readonly string[],
  {help, choose}: {help?: string; choose?: () => void} = {},
): Item {
  const label = cells.join(', ');
  const opens = choose !== undefined;
  return {row: {kind: 'entry', id, label, cells, opens, help}, choose};
}

export function cycled<T>(items: readonly T[], item: T, by: number): T {
  return items.at((items.indexOf(item) + by) % items.length)!;
}

/** A heading that goes round `pages`. */
export function pagerOver<T>(
  pages: readonly T[],
  page: T,
  label: string,
  turnTo: (page: T) => void,
): Pager {
  return {
    label,
    index: pages.indexOf(page),
    count: pages.length,
    turn: by => turnTo(cycled(pages, page, by)),
  };
}
