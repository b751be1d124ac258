/** @fileoverview `brickgame [MODE]` and `brickgame term [MODE]`. */

import {type Command, Option} from 'commander';

import {dayAt} from '../games/core/day.ts';
import type {DesktopLaunch} from '../node/desktop_launch.ts';
import {MAX_NICKNAME_LENGTH} from '../online/text/nickname.ts';
import {addBotFlags, type BotFlags} from './bot_flags.ts';
import {UsageError, warn} from './errors.ts';
import {
  addSessionFlags,
  addStyleFlags,
  logTarget,
  openDesktop,
  openTerminal,
  type SessionFlags,
} from './front_ends.ts';
import {addGameFlags, type GameRequest, settle} from './game_request.ts';
import {addMentionedFlag, type Mention} from './mentions.ts';
import {readMode} from './names.ts';
import {botGameOf} from './play_bots.ts';
import {ARENA, DEFAULT_PORT, NO_PORT, SHORT_FLAGS} from './python_snake.ts';
import {forFlag, readRoom, readSeed, readServer} from './values.ts';

const PLAYER_FLAGS = {
  user: `your nickname, at most ${MAX_NICKNAME_LENGTH} characters`,
  host: `report ${ARENA} games to this host, in protocol 0.3`,
  port: `that host's port; ${NO_PORT} for no server (default: ${DEFAULT_PORT})`,
};

interface PlayFlags extends SessionFlags, BotFlags {
  readonly start?: boolean;
  readonly seed?: number;
  readonly server?: string;
  readonly room?: string;
  readonly printConfig?: boolean;
}

function addPlayFlags(command: Command): Mention[] {
  command.option('-s, --start', 'begin the game at once, with no menu');
  command.option(
    '--seed <N>',
    'the seed of the first game',
    forFlag('--seed', readSeed),
  );
  addSessionFlags(command);
  const mentions = addGameFlags(command);
  command.option(
    '--print-config',
    `print ${ARENA}'s settings as JSON, and exit`,
  );
  for (const [name, help] of Object.entries(PLAYER_FLAGS)) {
    const flags = `${SHORT_FLAGS[name]}, --${name} <${name.toUpperCase()}>`;
    addMentionedFlag(command, new Option(flags, help), name, mentions);
  }
  command.option(
    '--server <URL>',
    'send finished games to this score server',
    forFlag('--server', readServer),
  );
  command.addOption(
    new Option('--room <CODE>', 'join an online room on that server')
      .argParser(forFlag('--room', readRoom))
      .conflicts('start'),
  );
  addBotFlags(command);
  return mentions;
}

function launchOf(request: GameRequest, flags: PlayFlags): DesktopLaunch {
  const {mode, options, user, host, port = DEFAULT_PORT} = request;
  const bots = botGameOf(request, flags);
  return {
    bots,
    launch: {
      mode: mode?.id,
      options: mode && options,
      start: bots ? true : flags.start,
      seed: flags.seed,
      language: flags.lang,
      nickname: user,
      server: flags.server,
      room: flags.room,
    },
    report: host === undefined || port === NO_PORT ? undefined : {host, port},
    log: logTarget(flags),
  };
}

function addPlayAction(command: Command, open: typeof openTerminal): void {
  const mentions = addPlayFlags(command);
  command
    .argument('[mode]', 'the mode to show first')
    .action(async (name: string | undefined, flags: PlayFlags) => {
      const commands = command.commands.map(other => other.name());
      const id = name ?? (flags.printConfig ? ARENA : undefined);
      const mode = id === undefined ? undefined : readMode(id, commands);
      const request = await settle(mode, mentions, flags);
      const {day} = request.options;
      const today = dayAt(Date.now());
      if (day && day > today) {
        throw new UsageError(
          `--day ${day} has not come yet; today is ${today} in UTC`,
        );
      }
      if (flags.printConfig) {
        return (await import('./print_config.ts')).printConfig(request);
      }
      if (command.getOptionValue('port') && request.port && !request.host) {
        throw new UsageError('-P/--port needs a host; add -H HOST');
      }
      if (request.host && request.mode?.id !== ARENA) {
        warn(`-H/--host hears only of ${ARENA} games; for others use --server`);
      }
      await open(launchOf(request, flags), flags);
    });
}

export function addPlayCommands(program: Command): void {
  addPlayAction(program, openDesktop);
  const command = program.command('term').description('play in this terminal');
  addStyleFlags(command);
  addPlayAction(command, openTerminal);
}
