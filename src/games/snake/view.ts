import {copyGrid} from '../core/grid.ts';
import type {Banner, Details, Mark, Scene, Stats} from '../core/scene.ts';
import {pointOf, WAYS} from './geometry.ts';
import {STATUS_OF} from './machine.ts';
import {bodyOf, paceOf, type Snake} from './snake.ts';
import type {State} from './state.ts';

export function view(state: State): Scene {
  const {rules, world, result} = state;
  const {level, interval} = paceOf(rules, world.snakes[0]);
  return {
    status: STATUS_OF[state.phase],
    fields: [
      {
        grid: copyGrid(world.terrain),
        joins: world.terrain.joins.slice(),
        marks: crashMarks(state),
        banners: bannersOf(state),
      },
    ],
    level,
    speed: interval,
    players: world.snakes.map(snake => ({
      score: state.tallies[snake.player].score,
      stats: statsOf(state, snake),
    })),
    events: [...state.events],
    ...(result && {result: {...result}}),
    ...outlook(state),
  };
}

export function describe({rules, world}: State, player: number): Details {
  const {terrain} = world;
  const snake = world.snakes[player];
  return {
    head: pointOf(terrain, snake.head),
    heading: WAYS[snake.heading],
    body: bodyOf(terrain, snake).map(place => pointOf(terrain, place)),
    speed: paceOf(rules, snake).interval,
  };
}

function statsOf(state: State, {player, length, lives}: Snake): Stats {
  const {time, round} = state;
  const {contest} = state.rules;
  const stats = {time, length, steps: state.tallies[player].steps};
  switch (contest.kind) {
    case 'solo':
      return contest.timeLimit
        ? {...stats, timeLeft: contest.timeLimit - time}
        : {...stats, goal: contest.goal};
    case 'duel':
      return {
        ...stats,
        timeLeft: contest.timeLimit - time,
        ...(contest.lives && {lives}),
      };
    case 'rounds':
      return {...stats, round};
  }
}

function crashMarks({world: {terrain, snakes}}: State): Mark[] {
  const places = new Set(snakes.flatMap(({crash}) => crash?.place ?? []));
  return [...places].map(place => ({
    kind: 'crash',
    ...pointOf(terrain, place),
  }));
}

function bannersOf({rules, phase, rest, round, time, world}: State): Banner[] {
  if (rest) {
    const {winner} = rest;
    return [
      winner === null ? {key: 'roundDrawn'} : {key: 'roundWon', player: winner},
    ];
  }
  const isNotice =
    rules.notice && phase !== 'ready' && time < world.snakes[0].steppedAt;
  return isNotice ? [{key: 'round', values: {round}}] : [];
}

/** How near a lone snake is to its goal, and what follows once it is there. */
function outlook(state: State): Pick<Scene, 'progress' | 'sequel'> {
  const {contest, length} = state.rules;
  if (contest.kind !== 'solo') return {};
  const {goal, sequel} = contest;
  return {
    progress: (state.world.snakes[0].length - length) / (goal - length),
    ...(state.phase === 'won' && sequel && {sequel: {...sequel}}),
  };
}
