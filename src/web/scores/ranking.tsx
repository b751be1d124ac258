import type {ReactElement} from 'react';

import type {Metric} from '../../games/core/mode.ts';
import {isUnderWay} from '../../games/daily/modes.ts';
import type {Place, TableName} from '../../online/api.ts';
import {formatBest, formatDate} from '../../online/text/format.ts';
import {Digits} from '../../renderer/field/digits.tsx';
import {follow, replayLink} from './browser.ts';
import {useOwnName} from './own_name.ts';
import {titleOf, variantOf} from './table_names.ts';
import {shownName, t} from './texts.ts';

const DIGITS = 6;
const DAY = new Intl.DateTimeFormat(t.language, {dateStyle: 'short'});

export interface RankedTable extends TableName {
  readonly metric: Metric;
}

function Row({entry, table}: {entry: Place; table: RankedTable}): ReactElement {
  const own = useOwnName();
  const name = shownName(entry.nickname);
  const best = formatBest(table.metric, entry.best);
  return (
    <tr aria-current={(own !== '' && own === entry.nickname) || undefined}>
      <td className="place">{entry.place}</td>
      <th scope="row">
        <bdi>{name}</bdi>
        <time
          dateTime={new Date(entry.date).toISOString()}
          title={formatDate(entry.date, t.language)}
        >
          {DAY.format(entry.date)}
        </time>
      </th>
      <td className="best">
        <Digits value={best} width={DIGITS} />
      </td>
      {table.mode !== null && (
        <td className="watch">
          {!isUnderWay(table.variant, Date.now()) && (
            <a
              href={replayLink(entry.id)}
              onClick={follow}
              aria-label={t('web.watch', {name, best})}
              title={t('web.replay')}
            />
          )}
        </td>
      )}
    </tr>
  );
}

/** Unverified scores count steps, and have no replays. */
export function Ranking(props: {
  table: RankedTable;
  places: readonly Place[];
}): ReactElement {
  const {table, places} = props;
  const isVerified = table.mode !== null;
  return (
    <table aria-label={titleOf(table)}>
      <thead>
        <tr>
          <th scope="col">
            <span className="unseen">{t('web.rank')}</span>
          </th>
          <th scope="col">{t('web.name')}</th>
          <th scope="col" className="best">
            {t(`web.${isVerified ? table.metric : 'steps'}`)}
          </th>
          {isVerified && (
            <th scope="col">
              <span className="unseen">{t('web.replay')}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {places.map(entry => (
          <Row key={entry.id} entry={entry} table={table} />
        ))}
      </tbody>
    </table>
  );
}

/** A table's whole name, for a screen that has no choice of variant. */
export function Heading({table}: {table: TableName}): ReactElement {
  return (
    <header>
      <h2>{titleOf(table)}</h2>
      <p>{variantOf(table)}</p>
    </header>
  );
}
