/**
 * @fileoverview How well the computer plays `tetris-versus`, and how long it
 * thinks. Every contest is of single rounds of the real mode, in game time, on
 * seeds from 1,000,000 up; the weights were tuned on seeds below that. Rivals
 * take seats in turn. The results of play are the same on every machine.
 *
 * Only the longest look at each piece counts, since the cheap ones would flatter
 * the percentile.
 */

import type {LoggedGame} from '../src/games/core/logged_game.ts';
import {LEVELS, type Pilot} from '../src/games/core/pilot.ts';
import type {Observation} from '../src/games/tetris/pilot/observation.ts';
import {TetrisPilot} from '../src/games/tetris/pilot/pilot.ts';
import {OPPONENTS, type Skill} from '../src/games/tetris/pilot/skills.ts';
import {BEGINNER, round} from '../test/games/tetris/pilot/contest.ts';
import type {Measurement} from './support/measurement.ts';
import {FIRST_SEED, thinkingTime, timed} from './support/thinking.ts';

const {easy, medium, hard} = OPPONENTS;
const ROUNDS = 200;

function seeds(count: number): number[] {
  return Array.from({length: count}, (_, i) => FIRST_SEED + i);
}

function wins(
  name: string,
  rivals: readonly [Skill, Skill],
  rounds: number,
  target: Measurement['target'],
): Measurement {
  const won = seeds(rounds).filter(seed => {
    const seat = seed % 2;
    const pilots = rivals.map(skill => new TetrisPilot(skill));
    const game = round(seed, seat ? pilots.reverse() : pilots);
    return game.view().result?.winner === seat;
  });
  return {
    name: `Versus, ${name}: wins in ${rounds} rounds`,
    value: (100 * won.length) / rounds,
    unit: '%',
    target,
  };
}

/** A level must beat the one below, but not always. */
function rung(level: number): Measurement[] {
  const [lower, upper] = LEVELS.slice(level - 2).map(name => OPPONENTS[name]);
  const name = `level ${level} against level ${level - 1}`;
  const won = wins(name, [upper, lower], ROUNDS, {atLeast: 60});
  return [won, {...won, target: {atMost: 85}}];
}

function selfPlay(
  rounds: number,
  pilot: () => Pilot<Observation>,
): LoggedGame[] {
  return seeds(rounds).map(seed => round(seed, [pilot(), pilot()]));
}

function total(games: readonly LoggedGame[], stat: string): number {
  const players = games.flatMap(game => game.view().players);
  return players.reduce((sum, {stats}) => sum + stats[stat], 0);
}

function form(
  name: string,
  games: readonly LoggedGame[],
  target?: Measurement['target'],
): Measurement[] {
  const pieces = total(games, 'pieces');
  const seconds = games.reduce((sum, {time}) => sum + time / 1000, 0);
  const contest = `Versus, ${name} against itself`;
  return [
    {
      name: `${contest}: pace`,
      value: pieces / (2 * seconds),
      unit: 'pieces/s',
    },
    {
      name: `${contest}: attack a piece in ${games.length} rounds`,
      value: total(games, 'attack') / pieces,
      unit: 'rows',
      ...(target && {target}),
    },
  ];
}

export async function measure(): Promise<Measurement[]> {
  const longestLooks: number[][] = [];
  const hardGames = selfPlay(20, () => {
    const longest: number[] = [];
    longestLooks.push(longest);
    return timed(new TetrisPilot(hard), (took, {pieces}) => {
      longest[pieces] = Math.max(longest[pieces] ?? 0, took);
    });
  });
  return [
    ...form(
      'easy',
      selfPlay(20, () => new TetrisPilot(easy)),
    ),
    ...form(
      'medium',
      selfPlay(20, () => new TetrisPilot(medium)),
    ),
    ...form('hard', hardGames, {atLeast: 0.6}),
    wins('a beginner against level 1', [BEGINNER, easy], ROUNDS, {atLeast: 60}),
    ...LEVELS.slice(1).flatMap((_, below) => rung(below + 2)),
    thinkingTime(
      'Versus, hard: the longest look at a piece',
      longestLooks.flat(),
    ),
  ];
}
