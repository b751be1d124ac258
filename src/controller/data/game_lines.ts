/** @fileoverview A game as a line of a data file. */

import * as v from 'valibot';

import {cleanText} from '../../games/core/clean_text.ts';
import {verify} from '../../games/core/replay.ts';
import {formatReplay} from '../../games/core/replay_writer.ts';
import type {Scene} from '../../games/core/scene.ts';
import {parseReplay} from '../../games/replay_file.ts';
import {personalBest, replayOf, storedGameOf} from '../records/stored_games.ts';
import {type Save, saveOf} from '../records/write_rules.ts';
import {SERVER} from '../settings/profile.ts';
import type {Checkpoint, Seating} from '../store/types.ts';

const LONGEST_NAME = 200;
/** In milliseconds since 1970: the last that a `Date` can hold. */
const LAST_DATE = 8.64e15;

const WHOLE = v.pipe(v.number(), v.integer(), v.minValue(0));
const NAME = v.pipe(
  v.string(),
  v.transform(text => cleanText(text.slice(0, LONGEST_NAME), LONGEST_NAME)),
);
const SEATING = v.object({
  seat: v.optional(WHOLE),
  names: v.array(NAME),
  program: v.optional(v.boolean()),
});
const LINE = v.object({
  id: v.pipe(v.string(), v.regex(/^[!-~]{1,200}$/)),
  date: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)),
  nickname: NAME,
  abandoned: v.boolean(),
  online: v.optional(SEATING),
  server: v.optional(v.custom<string>(SERVER.accepts)),
  peak: v.optional(WHOLE),
  replay: v.unknown(),
});

/** `undefined` for a game that an import would refuse. `record` is the one it holds. */
export function lineOf(game: Checkpoint, record?: number): object | undefined {
  const {id, date, nickname, online, server} = game;
  const played = replayOf(game);
  if (!played) return undefined;
  const abandoned = game.status === 'abandoned';
  const peak = game.assisted ? record : undefined;
  try {
    const replay = JSON.parse(formatReplay({...played, names: []}));
    const line = {id, date, nickname, abandoned, online, server, peak, replay};
    checkLine(line);
    return line;
  } catch {
    return undefined;
  }
}

/** A game with others sets no record, and its figures are the player's own seat's. */
function seated(
  game: Checkpoint,
  {seat}: Seating,
  {players, result}: Scene,
): Checkpoint {
  const left = {...game, achievement: null, status: 'abandoned'} as const;
  if (seat === undefined) return left;
  const {score, stats} = players[seat];
  if (!result) return {...left, score, stats};
  return {
    ...left,
    score,
    stats,
    status: result.winner === seat ? 'won' : 'lost',
  };
}

/** Plays the game through, and takes every figure from that. Throws at a flaw. */
export function checkLine(json: unknown): Save {
  const {replay: file, abandoned, peak, ...given} = v.parse(LINE, json);
  const replay = parseReplay(JSON.stringify(file));
  const {scene, error} = verify(replay);
  if (error) throw error;
  const {online} = given;
  const game = {...storedGameOf(replay, scene, 0), ...given};
  if (abandoned && !scene.result) game.status = 'abandoned';
  const save = saveOf(online ? seated(game, online, scene) : game);
  if (peak === undefined) return save;
  // No log says when help began. But a score never falls, and a time is set last.
  const unhelped = personalBest({...replay, assisted: false}, scene) ?? -1;
  if (online || game.metric === 'time' || peak > unhelped) {
    throw new Error('the game cannot have set its record');
  }
  return {...save, peak};
}
