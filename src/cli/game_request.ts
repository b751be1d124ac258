/** @fileoverview Settles a mode's name, flags and files into one request. */

import {type Command, Option} from 'commander';

import {dayAt} from '../games/core/day.ts';
import type {Mode} from '../games/core/mode.ts';
import type {Options, OptionValue} from '../games/core/options.ts';
import {isDaily} from '../games/core/record.ts';
import {resolveOptions} from '../games/core/setup.ts';
import {modeNamed} from '../games/modes.ts';
import {readConfig} from './config_file.ts';
import {UsageError} from './errors.ts';
import {addMentionedFlag, type Mention} from './mentions.ts';
import {addModeFlags, readOption} from './mode_flags.ts';
import {describeModes} from './mode_help.ts';
import {ARENA, ARENA_SETTINGS} from './python_snake.ts';
import {readHost, readNickname, readPort} from './values.ts';

const ZEN = 'tetris-zen';

export interface GameRequest {
  mode?: Mode;
  /** Checked, and only those that were given, but for a daily game's day. */
  options: Record<string, OptionValue>;
  user?: string;
  host?: string;
  port?: number;
}

/** Returns the list that will hold the flags met, from left to right. */
export function addGameFlags(command: Command): Mention[] {
  const mentions: Mention[] = [];
  const config = new Option(
    '-C, --config <FILE>',
    `read ${ARENA}'s settings from a file; the last mention wins`,
  );
  addMentionedFlag(command, config, 'config', mentions);
  const fumen = new Option(
    '--fumen <TEXT>',
    `start from a fumen, or a link to one (default mode: ${ZEN})`,
  );
  addMentionedFlag(command, fumen, 'fumen', mentions);
  addModeFlags(command, mentions);
  describeModes(command);
  return mentions;
}

/** An empty nickname, host or port takes back an earlier one. */
function apply(request: GameRequest, mention: Mention): void {
  const {name, text, source} = mention;
  if (name === 'user') {
    request.user = text ? readNickname(text, source) : undefined;
  } else if (name === 'host') {
    request.host = text ? readHost(text, source) : undefined;
  } else if (name === 'port') {
    request.port = text ? readPort(text, source) : undefined;
  } else if (request.mode) {
    request.options[name] = readOption(request.mode, mention);
  } else {
    throw new UsageError(
      `name the mode that ${source} is for; --help lists them`,
    );
  }
}

/** Options that are each in range may still not agree. */
function checkTogether(
  mode: Mode,
  options: Options,
  mentions: readonly Mention[],
): void {
  try {
    resolveOptions(mode, options);
  } catch (error) {
    const sourceOf = (option: string): string =>
      mentions.findLast(({name}) => name === option)?.source ?? option;
    // The message starts with the name of the option at fault.
    throw new UsageError((error as Error).message.replace(/^\w+/, sourceOf));
  }
}

async function positionFor(mode: Mode, text: string): Promise<Options> {
  if (!mode.options.board) {
    throw new UsageError(`${mode.id} does not take --fumen; it is for Tetris`);
  }
  const {readFumen} = await import('../games/drills/fumen.ts');
  const practice = readFumen(text);
  if (typeof practice !== 'string') return {...practice};
  const {fumen} = await import('../controller/texts/en/drills.json');
  throw new UsageError(`--fumen: ${fumen[practice]}`);
}

export async function settle(
  named: Mode | undefined,
  mentions: readonly Mention[],
  {seed}: {readonly seed?: number} = {},
): Promise<GameRequest> {
  const isArena = mentions.some(({name}) => ARENA_SETTINGS.includes(name));
  const hasFumen = mentions.some(({name}) => name === 'fumen');
  const implied = isArena ? ARENA : hasFumen && ZEN;
  const mode = named ?? (implied ? modeNamed(implied) : undefined);
  const request: GameRequest = {mode, options: {}};
  const hasFile = mentions.some(({name}) => name === 'config');
  if (hasFile && mode?.id !== ARENA) {
    throw new UsageError(
      `${mode?.id} does not take -C/--config; it is for ${ARENA}`,
    );
  }
  let settings: readonly Mention[] = [];
  for (const mention of mentions) {
    const isFile = mention.name === 'config';
    settings = settings.concat(
      isFile ? await readConfig(mention.text) : mention,
    );
  }
  for (const setting of settings) {
    if (setting.name !== 'fumen') apply(request, setting);
    else Object.assign(request.options, await positionFor(mode!, setting.text));
  }
  if (mode && isDaily(mode)) {
    request.options.day ??= dayAt(Date.now());
    if (seed !== undefined) {
      throw new UsageError(
        `${mode.id} does not take --seed, as the day decides its game; use --day YYYY-MM-DD`,
      );
    }
  }
  if (mode) checkTogether(mode, request.options, settings);
  return request;
}
