import {Fragment, type ReactElement} from 'react';

import {modeName} from '../../controller/texts/phrases.ts';
import {findMode} from '../../games/modes.ts';
import type {LiveGame, LiveMatch} from '../../online/api.ts';
import {Digits} from '../../renderer/field/digits.tsx';
import {Field} from '../../renderer/field/field.tsx';
import {useSystemTheme} from '../../renderer/theme.ts';
import {HowToAppear} from './joining.tsx';
import {type Live, useLive} from './live.ts';
import {shownName, t} from './texts.ts';

const STEP_DIGITS = 4;

function countOf({games, matches = []}: Live): number {
  return games.count + matches.length;
}

function Game({nickname, steps, field}: LiveGame): ReactElement {
  const theme = useSystemTheme();
  const name = shownName(nickname);
  const grid = {
    width: field[0]?.length,
    height: field.length,
    cells: Uint8Array.from(field.flat()),
  };
  return (
    <li className="screen">
      <header>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <p>
          {t('web.steps')} <Digits value={`${steps}`} width={STEP_DIGITS} />
        </p>
      </header>
      <div className="arena">
        {field.length === 0 ? (
          t('web.tooLarge')
        ) : (
          <Field
            grid={grid}
            theme={theme}
            framed={false}
            label={t('web.gameOf', {name})}
          />
        )}
      </div>
    </li>
  );
}

export function LiveGames(): ReactElement {
  const {count, games} = useLive(live => live.games);
  const isQuiet = useLive(live => countOf(live) === 0);
  const hidden = count - games.length;
  return (
    <section aria-labelledby="playing">
      <h2 id="playing">
        {t('web.playing')}
        {count > 0 && <span>{count}</span>}
      </h2>
      {isQuiet && <p className="note">{t('web.nobody')}</p>}
      <HowToAppear />
      <ul className="games">
        {games.map(game => (
          <Game key={game.id} {...game} />
        ))}
        {hidden > 0 && (
          <li className="screen">{t('web.more', {number: hidden})}</li>
        )}
      </ul>
    </section>
  );
}

function Match({mode: id, names, link}: LiveMatch): ReactElement {
  const mode = findMode(id);
  return (
    <li>
      <a className="rubber" href={link}>
        {t('web.watchMatch')}
      </a>
      <span>
        {mode ? modeName(t, mode) : id}
        {names.map((name, seat) => (
          <Fragment key={seat}>
            {' · '}
            <bdi>{shownName(name)}</bdi>
          </Fragment>
        ))}
      </span>
    </li>
  );
}

/** The quick matches in progress, which anyone may watch. */
export function LiveMatches(): ReactElement | null {
  const matches = useLive(live => live.matches);
  if (!matches?.length) return null;
  return (
    <section aria-labelledby="matches">
      <h2 id="matches">{t('web.matches')}</h2>
      <ul className="matches">
        {matches.map(match => (
          <Match key={match.code} {...match} />
        ))}
      </ul>
    </section>
  );
}

/** What is live comes and goes, so it lies below the tables, and this leads there. */
export function WayToLive(): ReactElement | null {
  const number = useLive(countOf);
  if (number === 0) return null;
  return <a href="#live">{t('web.liveNow', {number})}</a>;
}
