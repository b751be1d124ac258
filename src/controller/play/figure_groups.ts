/** @fileoverview Which of the figures on the glass a dialog repeats. */

import type {Translate} from '../texts/catalogue.ts';
import type {Display, FigureGroup, Readout} from '../view.ts';
import type {GamePresenter} from './game_presenter.ts';
import {readout} from './readouts.ts';

/** Where several play, each side's; else the game's. */
function grouped(
  {sides, readouts}: Display,
  isWanted: (readout: Readout) => boolean | undefined,
): FigureGroup[] {
  const wanted = readouts.filter(isWanted);
  if (sides.length === 0) return [{readouts: wanted}];
  return sides.map((side, seat) => ({
    side,
    readouts: wanted.filter(({player}) => player === seat),
  }));
}

export function pauseFigures(display: Display): FigureGroup[] {
  return grouped(display, ({main, value}) => main && value !== '');
}

/** A race that is lost shows how far it got, and meets no record. */
export function resultFigures(
  t: Translate,
  game: GamePresenter,
): FigureGroup[] {
  const {setup, scene} = game.session;
  const {mode} = setup;
  const {lines, linesLeft, timeLeft} = scene.players[0].stats;
  const isCutShort = mode.metric === 'time' && scene.status !== 'won';
  const needless: Readonly<Record<string, boolean | undefined>> = {
    speed: true,
    pace: true,
    // The score line has it.
    score: mode.roundsToWin && scene.players.length === 2,
    record: isCutShort || game.record !== undefined,
    linesLeft: linesLeft === 0,
    timeLeft: timeLeft === 0,
  };
  const display = game.display();
  const readouts = display.readouts.flatMap(each =>
    each.name === 'linesLeft' && isCutShort
      ? [readout(t, 'lines', lines, 0), {...each, main: false}]
      : [each],
  );
  const groups = grouped(
    {...display, readouts},
    ({name, value}) => value !== '' && !needless[name],
  );
  // As in the score line, the player comes first.
  const isSecondOfTwo = groups.length === 2 && game.session.seats[0] === 1;
  return isSecondOfTwo ? groups.reverse() : groups;
}
