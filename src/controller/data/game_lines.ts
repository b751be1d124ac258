import * as v from 'valibot';

import {cleanText} from '../../games/core/clean_text.ts';
import {verify} from '../../games/core/replay.ts';
import {formatReplay} from '../../games/core/replay_writer.ts';
import {parseReplay} from '../../games/replay_file.ts';
import {personalBest, replayOf, storedGameOf} from '../records/stored_games.ts';
import {type Save, saveOf} from '../records/write_rules.ts';
import {SERVER} from '../settings/profile.ts';
import type {Checkpoint} from '../store/types.ts';

const whole = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)));
const clean = v.transform((text: string) => cleanText(text.slice(0, 200), 200));
const name = v.pipe(v.string(), clean);
const program = v.optional(v.boolean());
const LINE = v.object({
  id: v.pipe(v.string(), v.regex(/^[!-~]{1,200}$/)),
  date: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  nickname: name,
  abandoned: v.boolean(),
  online: v.optional(v.object({seat: whole, names: v.array(name), program})),
  server: v.optional(v.custom<string>(SERVER.accepts)),
  peak: whole,
  replay: v.unknown(),
});

/** `record` is the one that the game holds. Throws if it cannot be read. */
export function lineOf(game: Checkpoint, record?: number): unknown {
  const {id, date, nickname, online, server} = game;
  const abandoned = game.status === 'abandoned';
  const peak = game.assisted ? record : undefined;
  const replay = JSON.parse(formatReplay({...replayOf(game)!, names: []}));
  return {id, date, nickname, abandoned, online, server, peak, replay};
}

/** Plays the game through, and takes every figure from that. Throws at a flaw. */
export function checkLine(json: unknown): Save {
  const {replay: file, abandoned, peak, ...given} = v.parse(LINE, json);
  const replay = parseReplay(JSON.stringify(file));
  const {scene, error} = verify(replay);
  if (error) throw error;
  const {online} = given;
  const game = {...storedGameOf(replay, scene, 0), ...given};
  if (online) game.achievement = null;
  if (online || (abandoned && !scene.result)) game.status = 'abandoned';
  if (online?.seat !== undefined) {
    ({score: game.score, stats: game.stats} = scene.players[online.seat]);
    const ending = scene.result?.winner === online.seat ? 'won' : 'lost';
    if (scene.result) game.status = ending;
  }
  if (peak === undefined) return saveOf(game);
  // No log says when help began. But a score never falls, and a time is set last.
  const unhelped = personalBest({...replay, assisted: false}, scene) ?? -1;
  if (online || game.metric === 'time' || peak > unhelped) throw new Error();
  return {...saveOf(game), peak};
}
