/** @fileoverview From results to places. */

import type {Entry, Standing, Verdict} from '../../games/bots/cup_report.ts';
import type {Cup, GameResult} from './cup.ts';

export const MINUTE = 60_000;

const POINTS: Readonly<Record<Verdict, number>> = {won: 1, drawn: 0.5, lost: 0};

type Unplaced = Omit<Standing, 'place'>;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function meanOf(values: readonly number[]): number {
  return sum(values) / Math.max(1, values.length);
}

function spreadOf(values: readonly number[]): number {
  const mean = meanOf(values);
  const squares = values.map(value => (value - mean) ** 2);
  return Math.sqrt(sum(squares) / Math.max(1, values.length - 1));
}

/** A match that a bound stopped goes to whoever is ahead. */
function matchVerdict({faults, ending}: GameResult, seat: number): Verdict {
  if (faults[seat]) return 'lost';
  if (faults[1 - seat] || !ending) return 'won';
  const {isOver, winner, scores} = ending;
  if (isOver && winner === null) return 'drawn';
  if (isOver) return winner === seat ? 'won' : 'lost';
  if (scores[0] === scores[1]) return 'drawn';
  return scores[seat] > scores[1 - seat] ? 'won' : 'lost';
}

function entryOf(cup: Cup, result: GameResult, seat: number): Entry {
  const {game, seats, faults} = result;
  const isBroken = faults[seat] !== null;
  const ending = isBroken ? undefined : result.ending;
  const common = {
    game,
    isBroken,
    hasReplay: result.ending !== undefined,
    progress: ending?.progress ?? 0,
  };
  if (cup.ranking === 'matches') {
    const verdict = matchVerdict(result, seat);
    const rival = cup.entrants[seats[1 - seat]].name;
    return {...common, rival, verdict, value: POINTS[verdict]};
  }
  const verdict = ending?.winner === seat ? 'won' : 'lost';
  if (cup.ranking === 'points') {
    return {...common, verdict, value: ending?.scores[seat] ?? 0};
  }
  const value = verdict === 'won' ? ending!.time : cup.maxMinutes * MINUTE;
  return {...common, verdict, value};
}

function standingOf(
  cup: Cup,
  results: readonly GameResult[],
  entrant: number,
): Unplaced {
  const own = results.filter(({seats}) => seats.includes(entrant));
  const entries = own.map(result =>
    entryOf(cup, result, result.seats.indexOf(entrant)),
  );
  const values = entries.map(({value}) => value);
  const count = (wanted: Verdict): number =>
    entries.filter(({verdict}) => verdict === wanted).length;
  const faults = own.map(({seats, faults}) => faults[seats.indexOf(entrant)]);
  return {
    name: cup.entrants[entrant].name,
    entries,
    won: count('won'),
    drawn: count('drawn'),
    lost: count('lost'),
    broken: faults.filter(Boolean).length,
    points: sum(values),
    mean: meanOf(values),
    spread: spreadOf(values),
    error: faults.find(Boolean)?.reason,
  };
}

/** What decides between two, in turn. More is better. */
function meritsOf({ranking}: Cup, standing: Unplaced): number[] {
  const {points, won, mean, entries, broken} = standing;
  const progress = meanOf(entries.map(entry => entry.progress));
  const merits = {
    matches: [points, won],
    points: [mean],
    time: [Math.sign(entries.length), -mean, progress],
  };
  return [...merits[ranking], -broken];
}

/** Best first. */
export function standingsOf(
  cup: Cup,
  results: readonly GameResult[],
): Standing[] {
  const rows = cup.entrants.map((_, entrant) => {
    const standing = standingOf(cup, results, entrant);
    return {standing, merits: meritsOf(cup, standing)};
  });
  const order = (a: number[], b: number[]): number =>
    a.map((merit, index) => b[index] - merit).find(Boolean) ?? 0;
  rows.sort((a, b) => order(a.merits, b.merits));
  return rows.map(({standing, merits}) => ({
    place: 1 + rows.findIndex(other => order(other.merits, merits) === 0),
    ...standing,
  }));
}
