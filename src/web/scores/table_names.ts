/** @fileoverview What tables are called, and the order that they come in. */

import {modeName, variantName} from '../../controller/texts/phrases.ts';
import {findMode, NAMED_MODES} from '../../games/modes.ts';
import {RANKINGS, type TableName} from '../../online/api.ts';
import {t} from './texts.ts';
import {compareVariants} from './variant_choice.ts';

const ORDER = [...RANKINGS, 'unverified'];

export const UNVERIFIED: TableName = {
  ranking: 'unverified',
  mode: null,
  variant: '',
};

export function isSameTable(a: TableName, b: TableName): boolean {
  return (
    a.ranking === b.ranking && a.mode === b.mode && a.variant === b.variant
  );
}

export function compareTables(a: TableName, b: TableName): number {
  const [first, second] = [a, b].map(table =>
    NAMED_MODES.findIndex(({id}) => id === table.mode),
  );
  return (
    ORDER.indexOf(a.ranking) - ORDER.indexOf(b.ranking) ||
    first - second ||
    (first < 0 ? 0 : compareVariants(NAMED_MODES[first], a.variant, b.variant))
  );
}

/** It leaves the variant out. */
export function titleOf({
  ranking,
  mode: id,
}: Omit<TableName, 'variant'>): string {
  if (id === null) return t('web.unverified');
  const mode = findMode(id);
  const title = mode ? modeName(t, mode) : id;
  return ranking === 'programs' ? t('web.byPrograms', {mode: title}) : title;
}

/** Empty for the standard rules, unless they have a name such as "Stage 1". */
export function variantOf({mode, variant}: TableName): string {
  const name = variantName(t, variant, findMode(mode ?? ''));
  return name === t('standard') ? '' : name;
}
