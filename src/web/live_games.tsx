import type {ReactElement} from 'react';

import type {LiveGame} from '../network/api.ts';
import {Field} from '../renderer/field/field.tsx';
import {useTheme} from './browser.ts';
import {useLive} from './live.ts';
import {shownName, t} from './texts.ts';

function Game({nickname, field}: LiveGame): ReactElement {
  const theme = useTheme();
  const name = shownName(nickname);
  const grid = {
    width: field[0]?.length,
    height: field.length,
    cells: Uint8Array.from(field.flat()),
  };
  return (
    <li className="screen">
      <h3>
        <bdi>{name}</bdi>
      </h3>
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

export function LiveGames(): ReactElement | null {
  const {count, games} = useLive(live => live.games);
  if (count === 0) return null;
  return (
    <section aria-labelledby="playing">
      <h2 id="playing">{t('web.playing')}</h2>
      {count > games.length && (
        <p className="note">{t('web.more', {number: count - games.length})}</p>
      )}
      <ul className="shelf games">
        {games.map(game => (
          <Game key={game.id} {...game} />
        ))}
      </ul>
    </section>
  );
}
