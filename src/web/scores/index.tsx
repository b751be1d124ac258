import {type ReactElement, useLayoutEffect} from 'react';
import {createRoot} from 'react-dom/client';

import type {TableName} from '../../online/api.ts';
import {themeStyle, useSystemTheme} from '../../renderer/theme.ts';
import {leaveTable, useLinkedReplay, useLinkedTable} from './browser.ts';
import {followServer} from './live.ts';
import {LiveGames, LiveMatches, WayToLive} from './live_games.tsx';
import logo from './logo.svg';
import {Lamp, Masthead} from './masthead.tsx';
import {readGamesNickname} from './own_name.ts';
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

function OneTable(props: {table: TableName; search: string}): ReactElement {
  const {table, search} = props;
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
      {search ? (
        <SearchResults search={search} />
      ) : (
        <WholeTable table={table} />
      )}
    </main>
  );
}

function Page(): ReactElement {
  const theme = useSystemTheme();
  const table = useLinkedTable();
  const replay = useLinkedReplay();
  const search = useSearch(({text}) => text.trim());
  useLayoutEffect(clearSearch, [table === undefined]);
  return (
    <div className="page" style={themeStyle(theme)}>
      {table ? (
        <OneTable table={table} search={search} />
      ) : (
        <Overview search={search} />
      )}
      {replay !== undefined && <ReplayDialog key={replay} id={replay} />}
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
