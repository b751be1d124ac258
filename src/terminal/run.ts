/** @fileoverview The terminal game, from its launch to the shell's prompt. */

import {resolve} from 'node:path';

import {TERMINAL} from '../controller/abilities.ts';
import type {Launch} from '../controller/commands.ts';
import type {Controller} from '../controller/controller.ts';
import {typedPath, writeData} from '../node/data_files.ts';
import type {BotGame} from '../node/desktop_launch.ts';
import type {Log} from '../node/log.ts';
import {readAnyFile, writeNewReplay} from '../node/replay_files.ts';
import {startController} from '../node/start_controller.ts';
import type {SpectatorFactory} from '../online/scores/port.ts';
import {copy} from './clipboard.ts';
import {presentable} from './presentable.ts';
import {styleOf, type StyleFlags} from './style.ts';

/** Milliseconds of saving after which a silent exit would pass for a hang. */
const PATIENCE = 2000;

/** So many of the bots' last lines are printed, once the screen is restored. */
const BOT_LINES = 200;

const STOP_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;

export interface TerminalRequest {
  readonly launch: Launch;
  readonly bots?: BotGame;
  readonly styleFlags: StyleFlags;
  /** A replay file to watch. */
  readonly replay?: Uint8Array<ArrayBuffer>;
  readonly log?: Log;
  readonly spectate?: SpectatorFactory;
}

/** The player's languages as BCP 47 tags, most wanted first. */
export function localesOf(env: NodeJS.ProcessEnv): string[] {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  if (!locale) return [new Intl.DateTimeFormat().resolvedOptions().locale];
  // As in gettext, LANGUAGE counts only once a real locale is set.
  if (/^(C|POSIX)$/.test(locale)) return [];
  return [...(env.LANGUAGE?.split(':') ?? []), locale]
    .map(name => name.replace(/[.@].*/, '').replace('_', '-'))
    .filter(tag => /^[a-z]{2,3}(-|$)/.test(tag));
}

/**
 * Gathers every way out into one promise. Its handlers stay for the life of the
 * process, so that a second signal or fault cannot cut the saving short.
 */
class Ending {
  private reach!: (fault?: Error) => void;
  /** Resolves when it is time to stop: with the fault, after a crash. */
  readonly reached = new Promise<Error | undefined>(resolve => {
    this.reach = resolve;
  });
  readonly quit = (): void => this.reach();
  readonly crash = (fault: unknown): void =>
    this.reach(fault instanceof Error ? fault : new Error(`${fault}`));

  constructor() {
    for (const signal of STOP_SIGNALS) process.on(signal, this.quit);
    // A terminal that has gone away may show only in its streams.
    process.stdin.on('end', this.quit).on('error', this.quit);
    process.stdout.on('error', this.quit);
    process.setUncaughtExceptionCaptureCallback(this.crash);
  }
}

/** Saves what is left to save, and prints the result. */
async function close(controller: Controller, ascii: boolean): Promise<void> {
  const print = (lines: readonly string[]): void => {
    for (const line of presentable(lines, ascii)) {
      process.stdout.write(`${line}\n`);
    }
  };
  const excuse = (): void => print([controller.t('terminal.saving')]);
  const timer = setTimeout(excuse, PATIENCE);
  const {summary, unsaved} = await controller.close();
  clearTimeout(timer);
  print(summary);
  if (unsaved) throw new Error(unsaved);
}

/** However it ends, the terminal is restored and the game saved first. */
export async function runTerminal(request: TerminalRequest): Promise<void> {
  const {launch, bots, replay, log, spectate} = request;
  const style = styleOf(process.env, process.platform, request.styleFlags);
  const ending = new Ending();
  const botLines: string[] = [];
  const keep = (line: string): void => {
    if (botLines.push(line) > BOT_LINES) botLines.shift();
  };
  const begin =
    bots && (await import('../node/bots/live.ts')).beginWith(bots, keep);
  const session = startController({
    launch: {...launch, begin},
    log,
    spectate,
    frontEnd: {
      can: TERMINAL,
      locales: localesOf(process.env),
      exportReplay: (name, text) => writeNewReplay(resolve(name), text),
      exportData: (path, file) => writeData(typedPath(path), file),
      readData: path => readAnyFile(typedPath(path)),
      copy,
      exit: ending.quit,
    },
  });
  // Ink loads while the store's thread opens the database.
  const [controller, {Terminal}] = await Promise.all([
    session,
    import('./terminal.ts'),
  ]);
  const terminal = new Terminal(controller, style, ending);
  try {
    if (replay) controller.send({type: 'openReplay', bytes: replay});
    terminal.open();
  } catch (error) {
    ending.crash(error);
  }
  const fault = await ending.reached;
  await terminal.close().finally(() => {
    for (const line of botLines) process.stderr.write(`${line}\n`);
    return close(controller, style.ascii);
  });
  if (!fault) return;
  log?.('error', `${fault.stack}`);
  throw new Error(controller.t('terminal.crashed', {cause: fault.message}));
}
