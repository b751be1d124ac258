import type {ReactElement, ReactNode} from 'react';

import type {Metric} from '../../games/core/mode.ts';
import {isUnderWay} from '../../games/daily/modes.ts';
import type {Place, TableName} from '../../online/api.ts';
import {formatBest} from '../../online/text/format.ts';
import {replayLink} from './browser.ts';
import {useOwnName} from './own_name.ts';
import {Day, PlayerLink, Row, Rows} from './rows.tsx';
import {titleOf, variantOf} from './table_names.ts';
import {shownName, t} from './texts.ts';

const DIGITS = 6;

export interface RankedTable extends TableName {
  readonly metric: Metric;
}

/** Unverified scores have no replays, and a daily game's come after its day. */
export function ScoreRow(props: {
  entry: Place;
  table: RankedTable;
  isOwn?: boolean;
  children: ReactNode;
}): ReactElement {
  const {entry, table} = props;
  const best = formatBest(table.metric, entry.best);
  const label = t('web.watch', {name: entry.nickname, best});
  const replay = isUnderWay(table.variant, Date.now())
    ? null
    : {link: replayLink(entry.id), label};
  return (
    <Row
      place={entry.place}
      figure={best}
      digits={DIGITS}
      isOwn={props.isOwn}
      replay={table.mode === null ? undefined : replay}
    >
      {props.children}
      <Day date={entry.date} />
    </Row>
  );
}

/** Unverified scores count steps, and are no player's. */
export function Ranking(props: {
  table: RankedTable;
  places: readonly Place[];
}): ReactElement {
  const {table, places} = props;
  const own = useOwnName();
  const isVerified = table.mode !== null;
  return (
    <Rows
      label={titleOf(table)}
      title="name"
      figure={isVerified ? table.metric : 'steps'}
      hasReplays={isVerified}
    >
      {places.map(entry => (
        <ScoreRow
          key={entry.id}
          entry={entry}
          table={table}
          isOwn={own !== '' && own === entry.nickname}
        >
          {isVerified ? (
            <PlayerLink name={entry.nickname} />
          ) : (
            <bdi>{shownName(entry.nickname)}</bdi>
          )}
        </ScoreRow>
      ))}
    </Rows>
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
