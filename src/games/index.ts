/** @fileoverview The `brick_game` package. All of it works in later releases. */

export type {
  Answer,
  HandheldQuestion,
  Question,
  SnakeQuestion,
  TetrisQuestion,
} from './bots/question.ts';
export {checkReplay} from './check_replay.ts';
export type {CheckedReplay} from './check_replay.ts';
export {UserAction} from './core/actions.ts';
export {Cell} from './core/cell.ts';
export {ReplayError} from './core/replay.ts';
export type {GameInfo, PlayerInfo} from './core/snapshot.ts';
export {createGame} from './create_game.ts';
export type {Game, GameOptions, ModeName} from './create_game.ts';
