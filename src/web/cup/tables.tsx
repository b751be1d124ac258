import type {CSSProperties, ReactElement, ReactNode} from 'react';

import type {CupReport, Entry, Standing} from '../../games/bots/cup_report.ts';
import {formatTime} from '../../online/text/format.ts';
import {t} from '../scores/texts.ts';

const VERDICTS = ['won', 'drawn', 'lost'] as const;

const BROKEN = (
  <span className="broken" role="img" aria-label={t('cup.broken')} />
);

interface GameProps {
  readonly entry: Entry;
  readonly className?: string;
  readonly title?: string;
  readonly children?: ReactNode;
}

/** A game that was not played has nothing to show. */
function Game({entry, title, ...rest}: GameProps): ReactElement {
  if (entry.hasReplay) {
    const address = `page/watch.html?game=${entry.game}`;
    return <a href={address} title={title} {...rest} />;
  }
  return <span title={t('cup.walkover')} data-walkover {...rest} />;
}

function Entrant({place, name, error}: Standing): ReactElement {
  return (
    <>
      <td className="place">{place}</td>
      <th scope="row" title={error && `${name} ${error}`}>
        <bdi>{name}</bdi>
        {error && BROKEN}
      </th>
    </>
  );
}

function Headings({keys}: {keys: readonly string[]}): ReactElement {
  return (
    <>
      <th>
        <span className="unseen">{t('web.rank')}</span>
      </th>
      <th className="name">{t('web.name')}</th>
      {keys.map(key => (
        <th key={key}>{t(`cup.heading.${key}`)}</th>
      ))}
    </>
  );
}

/** Each game is a brick, in the row of one bot and the column of the other. */
export function CrossTable({standings, games}: CupReport): ReactElement {
  const across = Math.ceil(Math.sqrt(2 * games));
  const block = {'--across': across, '--down': Math.ceil((2 * games) / across)};
  const bricks = ({name, entries}: Standing, rival: string): ReactElement[] =>
    entries
      .filter(entry => entry.rival === rival)
      .map(entry => (
        <Game
          key={entry.game}
          entry={entry}
          className={`brick ${entry.isBroken ? 'broken' : entry.verdict}`}
          title={`${name} – ${rival}: ${t(`cup.${entry.verdict}`)}`}
        />
      ));
  return (
    <table className="cross" style={block as CSSProperties}>
      <thead>
        <tr>
          <Headings keys={['points', ...VERDICTS]} />
          {standings.map(({name}) => (
            <th key={name} className="rival" title={name}>
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(standing => (
          <tr key={standing.name}>
            <Entrant {...standing} />
            <td className="main">
              {standing.points.toLocaleString(t.language)}
            </td>
            {VERDICTS.map(verdict => (
              <td key={verdict}>{standing[verdict]}</td>
            ))}
            {standings.map(({name}) => (
              <td
                key={name}
                className={name === standing.name ? 'self' : 'pair'}
              >
                <div>{bricks(standing, name)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Legend(): ReactElement {
  return (
    <ul>
      {[...VERDICTS, 'broken'].map(kind => (
        <li key={kind}>
          <span className={`brick ${kind}`} /> {t(`cup.${kind}`)}
        </li>
      ))}
    </ul>
  );
}

/** A column for each seed. */
export function ScoreTable(report: CupReport): ReactElement {
  const {standings, games, ranking} = report;
  const rounds = [...Array(games).keys()];
  const figure = (value: number): string =>
    ranking === 'time'
      ? formatTime(Math.round(value), 1)
      : value.toLocaleString(t.language, {maximumFractionDigits: 1});
  const cell = (entry: Entry): ReactNode => {
    if (entry.isBroken) return BROKEN;
    const isUnfinished = ranking === 'time' && entry.verdict !== 'won';
    return isUnfinished
      ? `${Math.floor(entry.progress * 100)}%`
      : figure(entry.value);
  };
  const game = (entry?: Entry): ReactNode =>
    entry && <Game entry={entry}>{cell(entry)}</Game>;
  return (
    <table className="scores">
      <thead>
        <tr>
          <Headings keys={['mean', 'spread']} />
          {rounds.map(round => (
            <th key={round}>{t('cup.game', {number: round + 1})}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(standing => (
          <tr key={standing.name}>
            <Entrant {...standing} />
            <td className="main">{figure(standing.mean)}</td>
            <td>±{figure(standing.spread)}</td>
            {rounds.map(round => (
              <td key={round} className="round">
                {game(standing.entries.at(round))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
