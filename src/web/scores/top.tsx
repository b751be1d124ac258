import type {ReactElement} from 'react';

import type {Entry, Standing} from '../../online/api.ts';
import type {Finds} from '../../online/ladders.ts';
import {useAnswer} from './answers.ts';
import {follow, tableLink} from './browser.ts';
import {useLive} from './live.ts';
import {useOwnName} from './own_name.ts';
import {type RankedTable, Ranking} from './ranking.tsx';
import {isSameTable} from './table_names.ts';
import {t} from './texts.ts';

export function useOwnPlaces(): Standing[] {
  const name = useOwnName();
  const {answer} = useAnswer<Finds>(
    name ? `api/names?${new URLSearchParams({name})}` : undefined,
  );
  return answer?.places.filter(({nickname}) => nickname === name) ?? [];
}

interface TopProps {
  readonly table: RankedTable;
  readonly leaders: readonly Entry[];
  /** The visitor's places, in every table. */
  readonly own: readonly Standing[];
}

/** The best names, then the visitor's own row, then the way to the others. */
export function Top({table, leaders, own}: TopProps): ReactElement {
  const size = useLive(({sizes}) =>
    sizes?.find(each => isSameTable(each, table)),
  );
  const below = own.filter(
    each =>
      isSameTable(each, table) &&
      each.place > leaders.length &&
      !leaders.some(({nickname}) => nickname === each.nickname),
  );
  const places = leaders.map((entry, at) => ({...entry, place: at + 1}));
  return (
    <>
      <Ranking table={table} places={[...places, ...below]} />
      {size && size.names > leaders.length && (
        <a className="more" href={tableLink(table)} onClick={follow}>
          {t('web.showAll', {number: size.names})}
        </a>
      )}
    </>
  );
}
