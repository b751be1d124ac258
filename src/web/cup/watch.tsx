/** @fileoverview One game of a tournament, on the game's own replay screen. */

import type {ReactElement} from 'react';
import {createRoot} from 'react-dom/client';

import {type CupGame, gameScript} from '../../games/bots/cup_report.ts';
import {showReplay} from '../play/framed_replay.ts';
import {t} from '../scores/texts.ts';
import {readData} from './data.ts';
import './watch.css';

const STANDINGS = '../index.html';

function Caption({game}: {game?: CupGame}): ReactElement {
  return (
    <>
      <a href={STANDINGS}>← {t('cup.standings')}</a>
      <h1>
        {game?.names.map(name => <bdi key={name}>{name}</bdi>) ??
          t('cup.missing')}
      </h1>
      {game?.errors.map(
        (error, seat) =>
          error && (
            <p key={seat}>
              <bdi>{game.names[seat]}</bdi> {error}
            </p>
          ),
      )}
    </>
  );
}

async function start(): Promise<void> {
  const number = Number(new URLSearchParams(location.search).get('game'));
  const game = await readData<CupGame>(gameScript(number));
  createRoot(document.getElementById('caption')!).render(
    <Caption game={game} />,
  );
  if (game) await showReplay(game.replay, {}, () => location.assign(STANDINGS));
}

void start();
