import {type ReactElement, useEffect, useRef, useState} from 'react';

import {dayOfVariant} from '../../games/daily/modes.ts';
import {
  PAGE_LENGTH,
  type Place,
  TABLE_LENGTH,
  type TableName,
  type TableSize,
} from '../../online/api.ts';
import {useAnswer} from './answers.ts';
import {useLive} from './live.ts';
import {Heading, Ranking} from './ranking.tsx';
import {isSameTable} from './table_names.ts';
import {t} from './texts.ts';

function pathOf({ranking, mode, variant}: TableName, from: number): string {
  const query = new URLSearchParams({variant, from: `${from}`});
  if (mode !== null) query.set('ranking', ranking);
  return `api/places/${mode ?? ranking}?${query}`;
}

/** In tens, side by side, so that a class fits a projector. */
function Tens(props: {
  table: TableSize;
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

function Page({table, from}: {table: TableSize; from: number}): ReactElement {
  const {answer, failures} = useAnswer<{places: Place[]}>(
    pathOf(table, from),
    each => isSameTable(each, table),
  );
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current
      ?.querySelector('[aria-current]')
      ?.scrollIntoView({block: 'center'});
  }, [answer === undefined]);
  return (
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
  );
}

/** Every name of one table. It opens at the visitor's own row. */
export function WholeTable({table}: {table: TableName}): ReactElement | null {
  const sizes = useLive(live => live.sizes);
  const [from, setFrom] = useState(1);
  if (!sizes) return null;
  // The server lists no past day, but has its table.
  const past: TableSize = {...table, metric: 'points', names: 0, newest: 0};
  const size =
    sizes.find(each => isSameTable(each, table)) ??
    (dayOfVariant(table.variant) && past);
  const names = size ? size.names : 0;
  const others = [from - PAGE_LENGTH, from + PAGE_LENGTH].filter(
    start => start >= 1 && start <= names,
  );
  return (
    <section className="screen whole">
      <Heading table={table} />
      {size ? (
        <Page key={from} table={size} from={from} />
      ) : (
        <p className="vacant">{t('web.vacant')}</p>
      )}
      {others.map(start => (
        <button
          key={start}
          className="more"
          onClick={() => {
            setFrom(start);
            scrollTo(0, 0);
          }}
        >
          {t('web.places', {
            first: start,
            last: Math.min(names, start + PAGE_LENGTH - 1),
          })}
        </button>
      ))}
    </section>
  );
}
