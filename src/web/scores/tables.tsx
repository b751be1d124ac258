/** @fileoverview The top of each table that has a score. */

import type {ReactElement} from 'react';

import {modeName, variantName} from '../../controller/texts/phrases.ts';
import {addDays} from '../../games/core/day.ts';
import type {Mode} from '../../games/core/mode.ts';
import {DAILIES, dayOfVariant} from '../../games/daily/modes.ts';
import {MODES} from '../../games/modes.ts';
import type {Ranking as Players, Standing, Table} from '../../online/api.ts';
import {follow, tableLink} from './browser.ts';
import {Ladders} from './ladders.tsx';
import {useLive} from './live.ts';
import {titleOf, UNVERIFIED} from './table_names.ts';
import {t} from './texts.ts';
import {Top, useOwnPlaces} from './top.tsx';
import {compareVariants, useVariantChoice} from './variant_choice.ts';

interface ShelfProps {
  readonly ranking: Players;
  /** One for each variant that has a score. */
  readonly tables: readonly Table[];
  readonly own: readonly Standing[];
}

function ModeScreen(props: ShelfProps & {mode: Mode}): ReactElement {
  const {mode, ranking, tables, own} = props;
  const {shown, news, choose} = useVariantChoice(
    `${ranking} ${mode.id}`,
    tables,
  );
  const table = {...shown, ranking};
  const nameOf = ({variant}: Table): string => variantName(t, variant, mode);
  const day = dayOfVariant(shown.variant);
  const newsLabel = news[0] && t('web.newsIn', {variant: nameOf(news[0])});
  return (
    <li className="screen unlit">
      <header>
        <h3>{modeName(t, mode)}</h3>
        {newsLabel && (
          <button
            className="news"
            title={newsLabel}
            aria-label={newsLabel}
            onClick={() => choose(news[0].variant)}
          >
            {t('web.news')}
          </button>
        )}
      </header>
      {day && <p className="variant">{day}</p>}
      {!day && tables.some(each => nameOf(each) !== t('standard')) && (
        <div className="variant">
          <span aria-hidden>{nameOf(shown)}</span>
          <select
            aria-label={t('web.variant', {mode: titleOf(table)})}
            value={shown.variant}
            onChange={event => choose(event.target.value)}
          >
            {tables.map(each => (
              <option key={each.variant} value={each.variant}>
                {nameOf(each)}
                {news.includes(each) && ` ● ${t('web.news')}`}
              </option>
            ))}
          </select>
        </div>
      )}
      <Top table={table} leaders={shown.leaders} own={own} />
      {day && (
        <a
          className="more"
          href={tableLink({...table, variant: `day=${addDays(day, -1)}`})}
          onClick={follow}
        >
          {t('web.yesterday')}
        </a>
      )}
    </li>
  );
}

function Shelf(props: ShelfProps): ReactElement {
  const screens = [...DAILIES, ...MODES].flatMap(mode => {
    const tables = props.tables
      .filter(table => table.mode === mode.id)
      .sort((a, b) => compareVariants(mode, a.variant, b.variant));
    if (tables.length === 0) return [];
    return <ModeScreen key={mode.id} {...props} mode={mode} tables={tables} />;
  });
  return <ul className="shelf">{screens}</ul>;
}

export function Tables(): ReactElement | null {
  const scores = useLive(live => live.scores);
  const ladders = useLive(live => live.ladders?.ladders) ?? [];
  const own = useOwnPlaces();
  if (!scores) return null;
  const {tables, programTables, unverifiedLeaders} = scores;
  const all = [tables, ladders, programTables, unverifiedLeaders];
  if (all.flat().length === 0) {
    return (
      <div className="screen unlit first">
        <p className="vacant">{t('web.vacant')}</p>
      </div>
    );
  }
  return (
    <>
      {tables.length > 0 && (
        <section aria-labelledby="verified">
          <h2 id="verified">{t('web.verified')}</h2>
          <Shelf ranking="people" tables={tables} own={own} />
          <p className="note">{t('web.verifiedNote')}</p>
        </section>
      )}
      <Ladders all={ladders} />
      {programTables.length > 0 && (
        <section aria-labelledby="programs">
          <h2 id="programs">{t('web.programs')}</h2>
          <p className="note">{t('web.programsNote')}</p>
          <Shelf ranking="programs" tables={programTables} own={own} />
        </section>
      )}
      {unverifiedLeaders.length > 0 && (
        <section aria-labelledby="unverified">
          <h2 id="unverified">{t('web.unverified')}</h2>
          <p className="note">{t('web.unverifiedNote')}</p>
          <div className="shelf">
            <div className="screen">
              <header>
                <h3>{t('web.protocol')}</h3>
              </header>
              <Top
                table={{...UNVERIFIED, metric: 'points'}}
                leaders={unverifiedLeaders}
                own={own}
              />
            </div>
          </div>
        </section>
      )}
    </>
  );
}
