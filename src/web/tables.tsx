import type {ReactElement} from 'react';

import {modeName, variantName} from '../controller/texts/phrases.ts';
import type {Mode} from '../games/core/mode.ts';
import {MODES} from '../games/modes.ts';
import type {Table} from '../network/api.ts';
import {useLive} from './live.ts';
import {Ranking} from './ranking.tsx';
import {t} from './texts.ts';
import {useVariantChoice} from './variant_choice.ts';
import {compareVariants} from './variant_order.ts';

interface ModeScreenProps {
  readonly mode: Mode;
  /** One for each variant that has a score. */
  readonly tables: readonly Table[];
}

function ModeScreen({mode, tables}: ModeScreenProps): ReactElement {
  const {shown, news, choose} = useVariantChoice(mode.id, tables);
  const name = modeName(t, mode);
  const nameOf = ({variant}: Table): string => variantName(t, variant, mode);
  const newsLabel = news[0] && t('web.newsIn', {variant: nameOf(news[0])});
  return (
    <li className="screen unlit">
      <header>
        <h3>{name}</h3>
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
      {shown && tables.some(table => nameOf(table) !== t('standard')) && (
        <div className="variant">
          <span aria-hidden>{nameOf(shown)}</span>
          <select
            aria-label={t('web.variant', {mode: name})}
            value={shown.variant}
            onChange={event => choose(event.target.value)}
          >
            {tables.map(table => (
              <option key={table.variant} value={table.variant}>
                {nameOf(table)}
                {news.includes(table) && ` ● ${t('web.news')}`}
              </option>
            ))}
          </select>
        </div>
      )}
      {shown ? (
        <Ranking label={name} scores={shown.leaders} unit={shown.metric} />
      ) : (
        <p className="vacant">{t('web.vacant')}</p>
      )}
    </li>
  );
}

export function Tables(): ReactElement | null {
  const scores = useLive(live => live.scores);
  if (!scores) return null;
  const {tables, unverifiedLeaders} = scores;
  return (
    <>
      <section aria-labelledby="verified">
        <h2 id="verified">{t('web.verified')}</h2>
        <p className="note">{t('web.verifiedNote')}</p>
        <ul className="shelf">
          {MODES.map(mode => (
            <ModeScreen
              key={mode.id}
              mode={mode}
              tables={tables
                .filter(table => table.mode === mode.id)
                .sort((a, b) => compareVariants(mode, a.variant, b.variant))}
            />
          ))}
        </ul>
      </section>
      {unverifiedLeaders.length > 0 && (
        <section aria-labelledby="unverified">
          <h2 id="unverified">{t('web.unverified')}</h2>
          <p className="note">{t('web.unverifiedNote')}</p>
          <div className="shelf">
            <div className="screen">
              <h3>{t('web.protocol')}</h3>
              <Ranking
                label={t('web.unverified')}
                scores={unverifiedLeaders}
                unit="steps"
              />
            </div>
          </div>
        </section>
      )}
    </>
  );
}
