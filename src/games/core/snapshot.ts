import type {Cell} from './cell.ts';
import {emptyGrid, rowsOf} from './grid.ts';
import type {Details, PlayerState, Result, Scene, Status} from './scene.ts';

export interface PlayerInfo extends PlayerState, Details {
  /** `field[row][column]`, with row 0 on top; one array for all who share it. */
  field: Cell[][];
  /** Milliseconds between steps at this level, before any boost. */
  speed: number;
}

/**
 * A snapshot of a game, which the caller may keep or change without harm. It
 * repeats all that it has of the first player.
 */
export interface GameInfo extends PlayerInfo {
  /** The next piece, always 4 × 4; empty outside Tetris. */
  next: Cell[][];
  high_score: number;
  /** Starts at 1. */
  level: number;
  /** 1 while paused, else 0. */
  pause: 0 | 1;
  /** How the game stands for the first player. */
  status: Status;
  /** Present once the game has ended. */
  result?: Result;
  players: PlayerInfo[];
}

interface Described {
  view(): Scene;
  describe(player: number): Details;
}

const NO_PIECE = emptyGrid({width: 4, height: 4});

/** `highScore` is raised to the first player's score. */
export function snapshot(game: Described, highScore: number): GameInfo {
  const {fields, level, speed, status, result, players} = game.view();
  const rows = fields.map(({grid}) => rowsOf(grid));
  const infoOf = (player: number): PlayerInfo => ({
    field: rows[player] ?? rows[0],
    score: players[player].score,
    stats: {...players[player].stats},
    speed,
    ...game.describe(player),
  });
  return {
    ...infoOf(0),
    next: rowsOf(fields[0].queue?.[0] ?? NO_PIECE),
    high_score: Math.max(highScore, players[0].score),
    level,
    pause: status === 'paused' ? 1 : 0,
    status,
    ...(result && {result: {...result}}),
    players: players.map((_, player) => infoOf(player)),
  };
}
