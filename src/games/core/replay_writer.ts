/** @fileoverview Writes replay files; docs/engineering/formats.md describes them. */

import {checksum} from './checksum.ts';
import {encodeInputs} from './input_log.ts';
import {playThrough} from './recording.ts';
import {type Replay, type Standings, standingsOf} from './replay.ts';
import {FORMAT} from './replay_text.ts';

export const LATEST_FORMAT = 3;
/** Short enough that mail programs do not fold the lines. */
const LINE = /.{1,64}/g;

/** With the inputs, all of a file that decides the game. */
interface Header {
  readonly mode: string;
  readonly rules: number;
  readonly seed: number;
  readonly options: Readonly<Record<string, unknown>>;
  readonly assisted: boolean;
  /** Absent before format 3. */
  readonly program?: boolean;
}

/** FNV-1a over all that decides the game. It catches edits, not forgery. */
export function checksumOf(header: Header, log: string): string {
  const {mode, rules, seed, options, assisted, program} = header;
  const pairs = Object.keys(options)
    .sort()
    .map(key => [key, options[key]]);
  const marks = program === undefined ? [assisted] : [assisted, program];
  return checksum(JSON.stringify([mode, rules, seed, pairs, ...marks]) + log);
}

function standingsIn(replay: Replay): Standings {
  const {mode, options, claim, standings} = replay;
  if (standings) return standings;
  if (mode.seats(options).length > 1) {
    return standingsOf(playThrough(replay).view());
  }
  const {status, score, stats} = claim;
  return {winner: status === 'won' ? 0 : null, players: [{score, stats}]};
}

/** So that names outlive an editor that saves in another encoding. */
export function inAscii(json: string): string {
  return json.replace(
    /[^\n -~]/g,
    unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function formatReplay(replay: Replay): string {
  const {mode, seed, options, assisted, program = false, names, claim} = replay;
  const log = encodeInputs(replay.inputs);
  const content = {
    format: FORMAT,
    version: LATEST_FORMAT,
    mode: mode.id,
    rules: mode.rules,
    seed,
    options,
    assisted,
    program,
    ...(names?.some(Boolean) && {names}),
    result: {...claim, ...standingsIn(replay)},
    inputs: log.match(LINE) ?? [],
  };
  const file = {...content, checksum: checksumOf(content, log)};
  return `${inAscii(JSON.stringify(file, null, 2))}\n`;
}
