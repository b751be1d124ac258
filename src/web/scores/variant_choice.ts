/** @fileoverview Which of a mode's tables is shown, and which have news. */

import {useEffect} from 'react';
import {create} from 'zustand';
import {createJSONStorage, persist} from 'zustand/middleware';

import type {Mode} from '../../games/core/mode.ts';
import type {Table} from '../../online/api.ts';

const NATURAL = new Intl.Collator('en', {numeric: true});

/** Text that sorts by how many options differ, then by which, then by value. */
function sortKey({options}: Mode, variant: string): string {
  const names = Object.keys(options);
  const parts = variant
    .split(',')
    .filter(Boolean)
    .map(pair => {
      const [name, value] = pair.split('=');
      const spec = options[name];
      const rank = spec?.kind === 'choice' ? spec.values.indexOf(value) : value;
      return `${names.indexOf(name)} ${rank}`;
    });
  return [parts.length, ...parts.sort(NATURAL.compare)].join(' ');
}

/** The standard rules first, stage 2 before stage 10, and easy before hard. */
export function compareVariants(mode: Mode, a: string, b: string): number {
  return NATURAL.compare(sortKey(mode, a), sortKey(mode, b));
}

interface Memory {
  readonly chosen: string;
  /** By variant, the newest entry that is no longer news. */
  readonly seen: Readonly<Record<string, number>>;
}

/** By screen. It lasts as long as the tab, through reloads. */
const useMemory = create<Partial<Record<string, Memory>>>()(
  persist(() => ({}), {
    name: 'variants',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export interface VariantChoice {
  readonly shown: Table;
  /** The other tables that have gained a row since they were last shown. */
  readonly news: readonly Table[];
  choose(variant: string): void;
}

function newestOf({leaders}: Table): number {
  return Math.max(...leaders.map(entry => entry.id));
}

/** There is at least one table. */
export function useVariantChoice(
  screen: string,
  tables: readonly Table[],
): VariantChoice {
  const memory = useMemory(all => all[screen]);
  const shown =
    tables.find(({variant}) => variant === memory?.chosen) ?? tables[0];

  function choose(chosen: string): void {
    // What was there on arrival is no news.
    const read = tables.filter(({variant}) => !memory || variant === chosen);
    const seen = Object.fromEntries(
      read.map(table => [table.variant, newestOf(table)]),
    );
    useMemory.setState({[screen]: {chosen, seen: {...memory?.seen, ...seen}}});
  }

  // The table on show counts as chosen, so that a new one cannot displace it.
  useEffect(() => choose(shown.variant), [shown.variant, newestOf(shown)]);

  const isNews = (table: Table): boolean =>
    table !== shown && newestOf(table) > (memory?.seen[table.variant] ?? 0);
  return {shown, news: memory ? tables.filter(isNews) : [], choose};
}
