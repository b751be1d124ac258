/** @fileoverview Which of the figures on the glass a dialog repeats. */

import type {Mode} from '../../games/core/mode.ts';
import type {Display, FigureGroup, Readout} from '../view.ts';

/** They guide a player during a game, and say nothing of how it went. */
const OF_PLAY = ['speed', 'pace'];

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
  return grouped(display, ({main}) => main);
}

/** Rounds are left to the score line, and a race that is lost meets no record. */
export function resultFigures(
  display: Display,
  mode: Mode,
  isWon: boolean,
): FigureGroup[] {
  const isRace = mode.metric === 'time';
  const left = [
    ...OF_PLAY,
    ...(mode.roundsToWin && display.sides.length === 2 ? ['score'] : []),
    ...(isRace ? [isWon ? 'linesLeft' : 'record'] : []),
  ];
  return grouped(
    display,
    ({name, value}) =>
      !left.includes(name) &&
      value !== '' &&
      !(name === 'timeLeft' && /^[0:]+$/.test(value)),
  );
}
