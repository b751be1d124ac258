import {type ReactElement, useEffect, useRef, useState} from 'react';

import {findMode} from '../../games/modes.ts';
import {
  PAGE_LENGTH,
  type Place,
  type Places,
  TABLE_LENGTH,
  type TableName,
} from '../../online/api.ts';
import {useAnswer} from './answers.ts';
import {Heading, type RankedTable, Ranking} from './ranking.tsx';
import {isSameTable} from './table_names.ts';
import {t} from './texts.ts';

function pathOf({ranking, mode, variant}: TableName, from: number): string {
  const query = new URLSearchParams({variant, from: `${from}`});
  if (mode !== null) query.set('ranking', ranking);
  return `api/places/${mode ?? ranking}?${query}`;
}

/** In tens, side by side, so that a class fits a projector. */
function Tens(props: {
  table: RankedTable;
  places: readonly Place[];
}): ReactElement {
  const {table, places} = props;
  const starts = places
    .map((_, at) => at)
    .filter(at => at % TABLE_LENGTH === 0);
  return (
    <div className="tens">
      {starts.map(at => (
        <Ranking
          key={at}
          table={table}
          places={places.slice(at, at + TABLE_LENGTH)}
        />
      ))}
    </div>
  );
}

function Page(props: {
  table: RankedTable;
  from: number;
  onTurn(from: number): void;
}): ReactElement {
  const {table, from} = props;
  const {answer, failures} = useAnswer<Places>(pathOf(table, from), each =>
    isSameTable(each, table),
  );
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current
      ?.querySelector('[aria-current]')
      ?.scrollIntoView({block: 'center'});
  }, [answer === undefined]);
  const names = answer?.names ?? 0;
  const others = [from - PAGE_LENGTH, from + PAGE_LENGTH].filter(
    first => first >= 1 && first <= names,
  );
  return (
    <>
      <div ref={box}>
        {(!answer || failures > 0) && (
          <p className="vacant" role="status">
            {t(failures > 0 ? 'web.away' : 'web.loading')}
          </p>
        )}
        {answer?.places.length === 0 && (
          <p className="vacant">{t('web.vacant')}</p>
        )}
        {answer && <Tens table={table} places={answer.places} />}
      </div>
      {others.map(first => (
        <button
          key={first}
          className="more"
          onClick={() => props.onTurn(first)}
        >
          {t('web.places', {
            first,
            last: Math.min(names, first + PAGE_LENGTH - 1),
          })}
        </button>
      ))}
    </>
  );
}

/** Every name of one table. It opens at the visitor's own row. */
export function WholeTable({table}: {table: TableName}): ReactElement {
  const [from, setFrom] = useState(1);
  const metric = findMode(table.mode ?? '')?.metric ?? 'points';
  function turn(first: number): void {
    setFrom(first);
    scrollTo(0, 0);
  }
  return (
    <section className="screen whole">
      <Heading table={table} />
      <Page key={from} table={{...table, metric}} from={from} onTurn={turn} />
    </section>
  );
}
