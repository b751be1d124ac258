import type {Figure, Mode} from '../games/core/mode.ts';
import type {Outcome, Replay} from '../games/core/replay.ts';
import {formatTime} from '../online/text/format.ts';

function describeFigure({name, format}: Figure, value: number): string {
  const text =
    format === 'clock' ? formatTime(value) : Number(value.toFixed(2));
  const words = name.replace(/[A-Z]/g, capital => ` ${capital.toLowerCase()}`);
  return `${words} ${text}`;
}

/** The score and the mode's figures, such as `score 12, length 16`. */
function describeFigures(
  mode: Mode,
  {score, stats}: Pick<Outcome, 'score' | 'stats'>,
): string {
  return [
    describeFigure({name: 'score', format: 'count'}, score),
    ...mode.figures.map(figure => describeFigure(figure, stats[figure.name])),
  ].join(', ');
}

const STATUS_WORDS = {won: 'won', lost: 'lost', playing: 'unfinished'};

export function describeOutcome(mode: Mode, outcome: Outcome): string {
  return `${STATUS_WORDS[outcome.status]}, ${describeFigures(mode, outcome)}`;
}

/** How many games ended each way, and the mean of each figure. */
export function summarise(mode: Mode, outcomes: readonly Outcome[]): string {
  const mean = (figure: (outcome: Outcome) => number): number =>
    outcomes.reduce((sum, outcome) => sum + figure(outcome), 0) /
    outcomes.length;
  const tally = Object.entries(STATUS_WORDS).map(([status, word]) => {
    const count = outcomes.filter(outcome => outcome.status === status).length;
    return `${count} ${word}`;
  });
  const means = mode.figures.map(({name}) => [
    name,
    mean(({stats}) => stats[name]),
  ]);
  const figures = describeFigures(mode, {
    score: mean(({score}) => score),
    stats: Object.fromEntries(means),
  });
  const games = outcomes.length === 1 ? 'game' : 'games';
  return `${outcomes.length} ${games}: ${tally.join(', ')}. Mean ${figures}.`;
}

/** Who won a match between bots: nobody, in a draw or a game that was stopped. */
export function winnerOf({names, standings}: Replay): string {
  const seat = standings?.winner ?? null;
  if (seat === null) return 'nobody';
  return names?.[seat] || `the computer in seat ${seat + 1}`;
}

export function describeWins(winners: readonly string[]): string {
  const wins = [...new Set(winners)]
    .map(name => ({name, count: winners.filter(each => each === name).length}))
    .sort((a, b) => b.count - a.count)
    .map(({name, count}) => `${count} by ${name}`);
  return `Wins: ${wins.join(', ')}.`;
}
