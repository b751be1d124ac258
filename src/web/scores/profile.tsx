/** @fileoverview A player's page. */

import {Fragment, type ReactElement} from 'react';

import type {Career, Match, Profile} from '../../online/ladders.ts';
import {FIRST_RATING} from '../../online/ladders.ts';
import {useAnswer} from './answers.ts';
import {replayLink} from './browser.ts';
import {Ratings} from './ladders.tsx';
import {Heading, ScoreRow} from './ranking.tsx';
import {Day, PlayerLink, Row, Rows} from './rows.tsx';
import {titleOf, variantOf} from './table_names.ts';
import {t} from './texts.ts';

/** So that a rating that has never moved still has a scale. */
const LEAST_TOP = FIRST_RATING + 50;

/** The dashes mark where everybody begins. */
function Chart({history}: Career): ReactElement {
  const values = [FIRST_RATING, ...history.map(({rating}) => rating)];
  const [low, high] = [Math.min(...values), Math.max(...values, LEAST_TOP)];
  const y = (rating: number): number => (high - rating) / (high - low);
  const points = values.map((each, at) => [at / history.length, y(each)]);
  const label = t('web.chart', {low, high});
  return (
    <div className="chart" role="img" aria-label={label}>
      <span>{high}</span>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        <path d={`M0 ${y(FIRST_RATING)}h1`} />
        <polyline points={points.join(' ')} />
      </svg>
      <span>{low}</span>
      <Day date={history[0].date} />
      <Day date={history.at(-1)!.date} />
    </div>
  );
}

function MatchRow({match, name}: {match: Match; name: string}): ReactElement {
  const seats = match.seats.filter(({nickname}) => nickname === name);
  const own = seats.find(({change}) => change !== null) ?? seats[0];
  const rivals = match.seats.filter(seat => seat !== own);
  const {place, change} = own;
  const first = rivals.some(seat => seat.place === place) ? 'drawn' : 'won';
  const later = rivals.length > 1 ? 'placed' : 'lost';
  const mode = titleOf({
    mode: match.mode,
    ranking: own.ranking === 'programs' ? 'programs' : 'people',
  });
  const title = t(`web.result.${place > 1 ? later : first}`, {mode, place});
  const figure = change && change > 0 ? `+${change}` : `${change ?? ''}`;
  const label = `${t('web.replay')}: ${title}`;
  const replay = {link: replayLink(match.id, 'match'), label};
  return (
    <Row place={place} figure={figure} digits={4} replay={replay}>
      {title}
      <small>
        {rivals.map(({nickname, ranking}, at) => (
          <Fragment key={at}>
            {at > 0 ? ', ' : `${t('web.against')} `}
            {nickname ? (
              <PlayerLink name={nickname} />
            ) : (
              t(ranking === 'computer' ? 'computer' : 'web.anonymous')
            )}
          </Fragment>
        ))}
      </small>
      <Day date={match.date} />
    </Row>
  );
}

/** A screen of rows, or of what to do to get some. */
function List(props: {
  name: string;
  figure: string;
  children: ReactElement[];
}): ReactElement {
  const label = t(`web.${props.name}.title`);
  return (
    <li className="screen unlit">
      <header>
        <h2>{label}</h2>
      </header>
      {props.children.length > 0 ? (
        <Rows {...props} label={label} title="game" hasReplays />
      ) : (
        <p className="vacant">{t(`web.${props.name}.none`)}</p>
      )}
    </li>
  );
}

export function PlayerPage({name}: {name: string}): ReactElement {
  const path = `api/profiles?${new URLSearchParams({name})}`;
  const {answer, failures} = useAnswer<Profile>(path);
  return (
    <section className="profile">
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <p className="note" role="status">
        {failures > 0 ? t('web.away') : !answer && t('web.loading')}
      </p>
      {answer && (
        <ul className="shelf">
          {answer.ratings.map(career => (
            <li key={titleOf(career)} className="screen unlit">
              <Heading table={{...career, variant: ''}} />
              <Ratings ratings={[career]} />
              <Chart {...career} />
            </li>
          ))}
          <List name="recent" figure="rating">
            {answer.matches.map(match => (
              <MatchRow key={match.id} match={match} name={name} />
            ))}
          </List>
          <List name="records" figure="best">
            {answer.records.map(record => (
              <ScoreRow key={record.id} table={record} entry={record}>
                {titleOf(record)}
                <small>{variantOf(record)}</small>
              </ScoreRow>
            ))}
          </List>
        </ul>
      )}
    </section>
  );
}
