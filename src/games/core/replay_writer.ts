/** @fileoverview Writes replay files; docs/formats.md describes them. */

import {isForfeit, UserAction} from './actions.ts';
import {encodeInputs} from './input_log.ts';
import {playThrough} from './recording.ts';
import {type Replay, standingsOf} from './replay.ts';
import {FORMAT} from './replay_text.ts';

export const LATEST_FORMAT = 2;
/** Short enough that mail programs do not fold the lines. */
const LINE = /.{1,64}/g;

/** With the inputs, all of a file that decides the game. */
interface Header {
  readonly mode: string;
  readonly rules: number;
  readonly seed: number;
  readonly options: Readonly<Record<string, unknown>>;
  readonly assisted: boolean;
}

/** FNV-1a over all that decides the game. It catches edits, not forgery. */
export function checksumOf(header: Header, log: string): string {
  const {mode, rules, seed, options, assisted} = header;
  const pairs = Object.keys(options)
    .sort()
    .map(key => [key, options[key]]);
  const text = JSON.stringify([mode, rules, seed, pairs, assisted]) + log;
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** The oldest format that holds the game, so that most programs can read it. */
export function formatFor({mode, options, inputs}: Replay): number {
  const fitsTheFirst =
    mode.seats(options).length <= 2 &&
    !inputs.some(isForfeit) &&
    inputs.every(({action}) => action !== UserAction.Undo);
  return fitsTheFirst ? 1 : 2;
}

export function formatReplay(replay: Replay): string {
  const {mode, seed, options, assisted, claim} = replay;
  const version = formatFor(replay);
  const standings =
    version > 1 &&
    (replay.standings ?? standingsOf(playThrough(replay).view()));
  const log = encodeInputs(replay.inputs);
  const content = {
    format: FORMAT,
    version,
    mode: mode.id,
    rules: mode.rules,
    seed,
    options,
    assisted,
    result: {...claim, ...standings},
    inputs: log.match(LINE) ?? [],
  };
  const checksum = checksumOf(content, log);
  return `${JSON.stringify({...content, checksum}, null, 2)}\n`;
}
