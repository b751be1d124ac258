/**
 * @fileoverview Opens the desktop app or the terminal game, loading only that,
 * and declares the flags of every command that does so.
 */

import {resolve} from 'node:path';

import type {Command} from 'commander';

import {type Language, LANGUAGES} from '../controller/settings/preferences.ts';
import {
  type DesktopLaunch,
  writeDesktopLaunch,
} from '../node/desktop_launch.ts';
import {LOG_LEVELS, type LogLevel, openLog} from '../node/log.ts';
import {UsageError} from './errors.ts';
import {STREAM} from './files.ts';
import {forFlag, oneOf} from './values.ts';

export interface SessionFlags {
  readonly lang?: Language;
  readonly log?: string;
  readonly logLevel?: LogLevel;
  readonly ascii?: boolean;
  readonly color?: boolean;
}

export function addSessionFlags(command: Command): void {
  command
    .option(
      '--lang <LANG>',
      `${LANGUAGES.join(', ')} (default: the setting, or the system's)`,
      forFlag('--lang', oneOf(LANGUAGES)),
    )
    .option('-L, --log <FILE>', 'append a log to a file')
    .option('--logfile <FILE>', 'the same as --log')
    .on('option:logfile', path => command.setOptionValue('log', path))
    .option(
      '--log-level <LEVEL>',
      `${LOG_LEVELS.join(', ')} (default: info)`,
      forFlag('--log-level', oneOf(LOG_LEVELS)),
    );
}

export function addStyleFlags(command: Command): void {
  command
    .option('--ascii', 'draw in ASCII (default outside a UTF-8 locale)')
    .option('--no-color', 'draw with no colour, as NO_COLOR does');
}

export function logTarget({log, logLevel}: SessionFlags): DesktopLaunch['log'] {
  if (log === STREAM) {
    throw new UsageError('a log needs a file; for one named "-", write ./-');
  }
  if (log !== undefined) return {path: resolve(log), level: logLevel ?? 'info'};
  if (logLevel) throw new UsageError('--log-level needs a log; add -L FILE');
  return undefined;
}

export function hasDisplay(): boolean {
  const {DISPLAY, WAYLAND_DISPLAY} = process.env;
  const builtIn = ['darwin', 'win32'].includes(process.platform);
  return builtIn || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

export async function openDesktop(request: DesktopLaunch): Promise<void> {
  if (!hasDisplay()) {
    throw new UsageError(
      'there is no display for the desktop app; play here with: brickgame term',
    );
  }
  // A log that cannot be opened is told of here, not from inside a window.
  if (request.log) openLog(request.log);
  const {launchDesktop} = await import('./launcher/desktop.ts');
  process.exitCode = await launchDesktop([writeDesktopLaunch(request)]);
}

export async function openTerminal(
  {launch, bots, report, log}: DesktopLaunch,
  {ascii, color}: SessionFlags,
  replay?: Uint8Array<ArrayBuffer>,
): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new UsageError(
      'the terminal game needs a terminal; run it without pipes or redirection (over SSH, with ssh -t)',
    );
  }
  if (process.env.TERM === 'dumb') {
    throw new UsageError(
      'this terminal cannot move its cursor (TERM=dumb); use another, or set TERM',
    );
  }
  const {runTerminal} = await import('../terminal/run.ts');
  try {
    await runTerminal({
      launch,
      bots,
      styleFlags: {ascii, colour: color},
      replay,
      log: log && openLog(log),
      spectate:
        report &&
        (await import('../node/network/reporter.ts')).reportTo(report),
    });
  } finally {
    // Once any error is told: a look-up must not keep the shell waiting.
    setImmediate(() => process.exit());
  }
}
