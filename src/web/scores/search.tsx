/** @fileoverview Finding a name, and saying that it is one's own. */

import type {MouseEvent, ReactElement} from 'react';
import {create} from 'zustand';

import type {Finds} from '../../online/ladders.ts';
import {useAnswer} from './answers.ts';
import {Ladders} from './ladders.tsx';
import {chooseOwnName, useOwnName} from './own_name.ts';
import {Heading, Ranking} from './ranking.tsx';
import {PlayerLink} from './rows.tsx';
import {compareTables, isSameTable, titleOf} from './table_names.ts';
import {t} from './texts.ts';

/** Room for a name of the greatest length, typed with separate accents. */
const LONGEST_SEARCH = 64;

/** The best matches. More would push the rows off a phone. */
const OFFERED_NAMES = 3;

export const useSearch = create(() => ({text: ''}));

export function clearSearch(): void {
  useSearch.setState({text: ''});
}

export function SearchBox(): ReactElement {
  const {text} = useSearch();
  return (
    <input
      type="search"
      value={text}
      maxLength={LONGEST_SEARCH}
      placeholder={t('web.search')}
      aria-label={t('web.search')}
      autoCorrect="off"
      spellCheck={false}
      onChange={event => useSearch.setState({text: event.target.value})}
    />
  );
}

export function OwnName(): ReactElement | null {
  const name = useOwnName();
  if (!name) return null;
  return (
    <p className="own">
      <span>
        {t('web.you')} <PlayerLink name={name} />
      </span>
      <button className="rubber" onClick={() => chooseOwnName('')}>
        {t('web.notMe')}
      </button>
    </p>
  );
}

function Claims({places}: Finds): ReactElement {
  const own = useOwnName();
  const names = [...new Set(places.map(({nickname}) => nickname))]
    .slice(0, OFFERED_NAMES)
    .filter(name => name !== own);
  return (
    <p className="claims">
      {names.length > 0 && t('web.claim')}
      {names.map(name => (
        <button
          key={name}
          className="rubber"
          onClick={() => {
            chooseOwnName(name);
            clearSearch();
          }}
        >
          <bdi>{name}</bdi>
        </button>
      ))}
    </p>
  );
}

function Tables({places}: Finds): ReactElement {
  const tables = places
    .filter(each => each === places.find(other => isSameTable(each, other)))
    .sort(compareTables);
  return (
    <ul className="shelf">
      {tables.map(table => (
        <li key={table.id} className="screen unlit">
          <Heading table={table} />
          <Ranking
            table={table}
            places={places
              .filter(each => isSameTable(each, table))
              .sort((a, b) => a.place - b.place)}
          />
        </li>
      ))}
    </ul>
  );
}

function remarkOn(finds: Finds | undefined, failures: number): string {
  if (failures > 0) return t('web.away');
  if (!finds) return t('web.loading');
  if (!finds.places[0] && !finds.ratings[0]) return t('web.notFound');
  return finds.more ? t('web.typeMore') : '';
}

export function SearchResults({search}: {search: string}): ReactElement {
  const {answer, failures} = useAnswer<Finds>(
    `api/names?${new URLSearchParams({search})}`,
  );
  const found = answer?.ratings ?? [];
  const ladders = [...new Set(found.map(titleOf))].map(title => ({
    ratings: found.filter(each => titleOf(each) === title),
    more: false,
  }));
  // A name may lead to the very page that the results cover.
  const leave = ({target}: MouseEvent): void => {
    if ((target as Element).closest('bdi a')) clearSearch();
  };
  return (
    <section aria-label={t('web.search')} onClick={leave}>
      <p className="note" role="status">
        {remarkOn(answer, failures)}
      </p>
      {answer && <Claims {...answer} />}
      {answer && <Tables {...answer} />}
      <Ladders all={ladders} />
    </section>
  );
}
