import {Cell} from '../core/cell.ts';
import {emptyGrid, type Grid} from '../core/grid.ts';
import type {Scene} from '../core/scene.ts';
import {blastCells} from './blast.ts';
import {FIELD, paint, peek} from './field.ts';
import {type Game, levelOf} from './game.ts';
import {statusOf} from './machine.ts';
import type {Rules} from './rules.ts';

export function gridOf<State extends Game>(
  rules: Rules<State>,
  state: State,
): Grid {
  const grid = emptyGrid(FIELD);
  rules.draw(state, grid);
  // While play goes on, an explosion must hide nothing.
  const cells = state.blasts
    .flatMap(blast => blastCells(blast, state.time))
    .filter(at => state.crash || peek(grid, at) === Cell.Empty);
  paint(grid, cells, Cell.Blast);
  return grid;
}

export function view<State extends Game>(
  rules: Rules<State>,
  state: State,
): Scene {
  const {time, lives, score, noticeUntil} = state;
  const status = statusOf(state.phase);
  const level = levelOf(state);
  const end = status === 'lost' ? state.crash : undefined;
  return {
    status,
    fields: [
      {
        grid: gridOf(rules, state),
        lives,
        marks: end ? [{kind: 'crash', ...end.at}] : [],
        banners: time < noticeUntil ? [{key: 'level', values: {level}}] : [],
      },
    ],
    players: [{score, stats: {time, lives, ...rules.stats(state)}}],
    level,
    speed: rules.speed(state),
    events: [...state.events],
    ...(end && {result: {reason: end.reason, winner: null}}),
  };
}
