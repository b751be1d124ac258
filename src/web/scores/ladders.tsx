import {type ReactElement, type ReactNode, useState} from 'react';

import type {LadderPage, Rating} from '../../online/ladders.ts';
import {PLACING_MATCHES as needed} from '../../online/ladders.ts';
import {useAnswer} from './answers.ts';
import {useOwnName} from './own_name.ts';
import {PlayerLink, Row, Rows} from './rows.tsx';
import {titleOf} from './table_names.ts';
import {t} from './texts.ts';

/** Rows of one ladder; there is at least one. */
export function Ratings({ratings}: {ratings: readonly Rating[]}): ReactElement {
  const own = useOwnName();
  return (
    <Rows label={titleOf(ratings[0])} title="name" figure="rating">
      {ratings.map(({nickname, place, rating, matches: count}) => (
        <Row
          key={nickname}
          place={place}
          figure={`${rating}`}
          digits={4}
          isOwn={nickname === own}
        >
          <PlayerLink name={nickname} />
          <small>
            {t(place ? 'web.played' : 'web.newcomer', {count, needed})}
          </small>
        </Row>
      ))}
    </Rows>
  );
}

function pathAfter({mode, ranking, nickname: after}: Rating): string {
  return `api/ladders/${mode}?${new URLSearchParams({ranking, after})}`;
}

/** A page of a ladder, with the next one below it once that is asked for. */
function Pages({ratings, more}: LadderPage): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const last = ratings.at(-1);
  const path = isOpen && last ? pathAfter(last) : undefined;
  const {answer, failures} = useAnswer<LadderPage>(path);
  if (!last) return null;
  const waiting = failures > 0 ? 'web.away' : 'web.loading';
  return (
    <>
      <Ratings ratings={ratings} />
      {more && answer && <Pages {...answer} />}
      {more && !answer && (
        <button className="more" onClick={() => setOpen(true)}>
          {t(isOpen ? waiting : 'web.showMore')}
        </button>
      )}
    </>
  );
}

/** Nothing until a match has been rated. */
export function Ladders({all}: {all: readonly LadderPage[]}): ReactNode {
  if (all.length === 0) return null;
  return (
    <section aria-labelledby="ladders">
      <h2 id="ladders">{t('web.ladders')}</h2>
      <ul className="shelf">
        {all.map(page => (
          <li key={titleOf(page.ratings[0])} className="screen unlit">
            <header>
              <h3>{titleOf(page.ratings[0])}</h3>
            </header>
            <Pages {...page} />
          </li>
        ))}
      </ul>
      <p className="note">{t('web.laddersNote', {needed})}</p>
    </section>
  );
}
