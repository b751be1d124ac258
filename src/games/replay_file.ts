/** @fileoverview Reads replay files; docs/engineering/formats.md describes them. */

import * as v from 'valibot';

import {isForfeit, type LoggedInput, UserAction} from './core/actions.ts';
import {Buttons} from './core/buttons.ts';
import {cleanText, MAX_NAME_LENGTH} from './core/clean_text.ts';
import {decodeInputs} from './core/input_log.ts';
import {quote} from './core/options.ts';
import {MAX_SEED} from './core/random.ts';
import {MAX_GAME_TIME, MAX_HOURS, type Recording} from './core/recording.ts';
import {type Replay, ReplayError} from './core/replay.ts';
import {
  damaged,
  foreign,
  FORMAT,
  readJson,
  tooLarge,
} from './core/replay_text.ts';
import {checksumOf, LATEST_FORMAT} from './core/replay_writer.ts';
import {isForSeveral} from './core/seats.ts';
import {resolveOptions} from './core/setup.ts';
import {findMode} from './modes.ts';

export const MAX_INPUTS = 4_000_000;
/** In code units. Cleaning the megabytes that a file could hold would be slow. */
const LONGEST_READ_NAME = 200;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positive = v.pipe(whole, v.minValue(1));
const name = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

const PLAYER = {
  score: whole,
  stats: v.intersect([v.record(name, v.number()), v.object({time: whole})]),
};
const STANDINGS = v.object({
  result: v.object({
    winner: v.nullable(whole),
    players: v.array(v.object(PLAYER)),
  }),
});
const AUTHORS = v.object({
  program: v.boolean(),
  names: v.optional(v.array(v.string())),
});
const HEADER = v.object({format: v.literal(FORMAT), version: v.unknown()});
const CONTENT = v.object({
  version: positive,
  mode: name,
  rules: positive,
  seed: v.pipe(whole, v.maxValue(MAX_SEED)),
  options: v.record(name, v.unknown()),
  assisted: v.boolean(),
  result: v.object({
    status: v.picklist(['playing', 'won', 'lost']),
    ...PLAYER,
  }),
  checksum: v.string(),
  inputs: v.array(v.string()),
});
type Content = v.InferOutput<typeof CONTENT> &
  Pick<Replay, 'standings' | 'program' | 'names'>;

function newer(what: string): ReplayError {
  return new ReplayError(
    'newer',
    `the replay needs a newer BrickGame: ${what}`,
  );
}

function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  json: unknown,
): Output {
  const parsed = v.safeParse(schema, json, {abortEarly: true});
  if (parsed.success) return parsed.output;
  throw damaged(`${quote(v.getDotPath(parsed.issues[0]))} is missing or wrong`);
}

function contentOf(json: unknown): Content {
  if (!v.is(HEADER, json)) throw foreign();
  if (typeof json.version === 'number' && json.version > LATEST_FORMAT) {
    throw newer(`its format is version ${json.version}`);
  }
  const content = checked(CONTENT, json);
  if (content.version === 1) return content;
  const standings = checked(STANDINGS, json).result;
  if (content.version === 2) return {...content, standings};
  return {...content, standings, ...checked(AUTHORS, json)};
}

function checkLimits(log: string, time: number): void {
  if (time > MAX_GAME_TIME) throw tooLarge(`${MAX_HOURS} hours`);
  // An input takes two characters at the least, and exactly two are no digits.
  if (log.length <= 2 * MAX_INPUTS) return;
  let symbols = 0;
  for (let i = 0; i < log.length; i++) {
    if (log[i] < '0' || log[i] > '9') symbols++;
  }
  if (symbols > 2 * MAX_INPUTS) throw tooLarge(`${MAX_INPUTS} inputs`);
}

/** Refuses inputs that no set of real buttons could have made. */
function checkInputs({mode, options, inputs, time}: Recording): void {
  const players = mode.seats(options).length;
  const down = new Buttons();
  const gone = new Set<number>();
  inputs.forEach((input, index) => {
    const isRelease = input.edge === 'release';
    const isBarred =
      input.player >= players ||
      gone.has(input.player) ||
      (isForfeit(input) && !(isForSeveral(mode) && input.edge === 'press'));
    if (isBarred || down.remove(input) !== isRelease) {
      throw new RangeError(`input ${index + 1} is impossible`);
    }
    if (input.time > time) {
      throw new RangeError(`input ${index + 1} comes after the game's end`);
    }
    if (!isRelease) down.add(input);
    if (isForfeit(input)) gone.add(input.player);
  });
}

function checkFormat(replay: Replay, version: number): void {
  const {mode, options, inputs, standings} = replay;
  const seats = mode.seats(options).length;
  const isLater = (input: LoggedInput): boolean =>
    isForfeit(input) || input.action === UserAction.Undo;
  if (version === 1 && (seats > 2 || inputs.some(isLater))) {
    throw new RangeError(`format ${version} cannot hold this game`);
  }
  if (standings && standings.players.length !== seats) {
    throw new RangeError('it does not have one result for each seat');
  }
}

/** They are a stranger's text, and are shown in terminals and pages. */
function cleanNames(names: readonly string[], seats: number): string[] {
  if (names.length !== seats) {
    throw new RangeError('it does not have one name for each seat');
  }
  return names.map(name =>
    cleanText(name.slice(0, LONGEST_READ_NAME), MAX_NAME_LENGTH),
  );
}

/** Reads a replay without playing it. Throws only `ReplayError`. */
export function parseReplay(source: Uint8Array | string): Replay {
  const content = contentOf(readJson(source));
  const {mode: id, rules, seed, assisted, standings, result: claim} = content;
  if (!findMode(id)) throw newer(`this one has no mode ${quote(id)}`);
  const mode = findMode(id, rules);
  if (!mode) throw newer(`its rules for ${id} are version ${rules}`);
  const {names, inputs: lines} = content;
  const log = lines.join('');
  const {time} = claim.stats;
  checkLimits(log, time);
  if (checksumOf(content, log) !== content.checksum) {
    const message = 'the replay was edited: its checksum does not match';
    throw new ReplayError('edited', message);
  }
  // A whole file with an unknown option was written by a later release.
  const unknown = Object.keys(content.options).find(
    option => !Object.hasOwn(mode.options, option),
  );
  if (unknown) throw newer(`this one has no option ${quote(unknown)}`);
  try {
    const options = resolveOptions(mode, content.options);
    const inputs = decodeInputs(log);
    const replay = {
      mode,
      options,
      seed,
      inputs,
      time,
      assisted,
      program: content.program ?? false,
      claim,
      standings,
      ...(names && {names: cleanNames(names, mode.seats(options).length)}),
    };
    checkInputs(replay);
    checkFormat(replay, content.version);
    return replay;
  } catch (error) {
    throw damaged((error as Error).message);
  }
}
