import type {Figure} from '../core/mode.ts';
import type {Stats} from '../core/scene.ts';
import type {State} from './state.ts';

export const SECOND = 1000;

export const TIME: Figure = {name: 'time', format: 'clock'};
export const TIME_LEFT: Figure = {name: 'timeLeft', format: 'clock'};
export const LINES: Figure = {name: 'lines', format: 'count'};
export const LINES_LEFT: Figure = {name: 'linesLeft', format: 'count'};
export const PIECES: Figure = {name: 'pieces', format: 'count'};
export const FAULTS: Figure = {name: 'faults', format: 'count'};
export const PIECE_RATE: Figure = {name: 'piecesPerSecond', format: 'rate'};
export const RATES: readonly Figure[] = [
  PIECE_RATE,
  {name: 'keysPerPiece', format: 'rate'},
];

export function main(figure: Figure): Figure {
  return {...figure, main: true};
}

export function statsOf({rules, tally, time, keys}: State): Stats {
  const {lines, pieces} = tally;
  return {
    time,
    lines,
    pieces,
    ...(rules.rates && {
      piecesPerSecond: rate(pieces * SECOND, time),
      keysPerPiece: rate(keys, pieces),
    }),
    ...(rules.finesse && {faults: tally.faults}),
    ...(rules.race && {linesLeft: Math.max(rules.goal - lines, 0)}),
    ...(rules.timeLimit < Infinity && {timeLeft: rules.timeLimit - time}),
  };
}

/** To two decimals, and 0 until there is something to divide by. */
export function rate(count: number, per: number): number {
  return per === 0 ? 0 : Math.round((count * 100) / per) / 100;
}
