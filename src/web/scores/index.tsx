import {type ReactElement, useLayoutEffect} from 'react';
import {createRoot} from 'react-dom/client';

import {themeStyle, useSystemTheme} from '../../renderer/theme.ts';
import {
  leaveTable,
  useLinkedPlayer,
  useLinkedReplay,
  useLinkedTable,
} from './browser.ts';
import {followServer} from './live.ts';
import {LiveGames, LiveMatches, WayToLive} from './live_games.tsx';
import logo from './logo.svg';
import {Lamp, Masthead} from './masthead.tsx';
import {readGamesNickname} from './own_name.ts';
import {PlayerPage} from './profile.tsx';
import {ReplayDialog} from './replay/dialog.tsx';
import {
  clearSearch,
  OwnName,
  SearchBox,
  SearchResults,
  useSearch,
} from './search.tsx';
import {Tables} from './tables.tsx';
import {t} from './texts.ts';
import {WholeTable} from './whole_table.tsx';
import './styles/case.css';
import './styles/masthead.css';
import './styles/tables.css';
import './styles/search.css';
import './styles/profile.css';
import './styles/live.css';
import './styles/replay.css';

function Overview({search}: {search: string}): ReactElement {
  return (
    <>
      <Masthead />
      <main>
        <div className="bar">
          <SearchBox />
          <OwnName />
          <WayToLive />
        </div>
        {search ? <SearchResults search={search} /> : <Tables />}
        <div id="live">
          <LiveMatches />
          <LiveGames />
        </div>
      </main>
    </>
  );
}

/** A whole table, or a player. */
function Inner(props: {search: string; children: ReactElement}): ReactElement {
  const {search, children} = props;
  // Each of the two begins at its top.
  useLayoutEffect(() => void scrollTo(0, 0), [search === '']);
  return (
    <main>
      <h1 className="unseen">BrickGame</h1>
      <div className="bar over">
        <button className="rubber" onClick={leaveTable}>
          {t('web.allTables')}
        </button>
        <SearchBox />
        <Lamp />
      </div>
      {search ? <SearchResults search={search} /> : children}
    </main>
  );
}

function Page(): ReactElement {
  const theme = useSystemTheme();
  const table = useLinkedTable();
  const replay = useLinkedReplay();
  const search = useSearch(({text}) => text.trim());
  const player = useLinkedPlayer();
  useLayoutEffect(clearSearch, [location.search]);
  return (
    <div className="page" style={themeStyle(theme)}>
      {table || player ? (
        <Inner key={location.search} search={search}>
          {table ? <WholeTable table={table} /> : <PlayerPage name={player} />}
        </Inner>
      ) : (
        <Overview search={search} />
      )}
      {replay && <ReplayDialog key={location.hash} {...replay} />}
    </div>
  );
}

document.documentElement.lang = t.language;
document.title = `BrickGame · ${t('web.title')}`;
document.head.append(
  Object.assign(document.createElement('link'), {rel: 'icon', href: logo}),
);
followServer();
void readGamesNickname();
createRoot(document.getElementById('root')!).render(<Page />);
