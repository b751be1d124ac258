/** @fileoverview How the command hands its arguments to the desktop app. */

import * as v from 'valibot';

import {LAUNCH, OPTIONS} from '../controller/commands.ts';
import {resolveOptions} from '../games/core/setup.ts';
import {modeNamed} from '../games/modes.ts';
import {LOG_LEVELS} from './log.ts';

const FLAG = '--launch=';
export const MAX_PORT = 65535;
const PORT = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(1),
  v.maxValue(MAX_PORT),
);

const BOT_SPEC = v.variant('kind', [
  v.object({
    kind: v.picklist(['lines', 'tbp']),
    name: v.string(),
    words: v.pipe(v.array(v.string()), v.readonly()),
    folder: v.string(),
  }),
  v.object({kind: v.literal('battlesnake'), name: v.string(), url: v.string()}),
]);

const BOT_GAME = v.object({
  specs: v.array(BOT_SPEC),
  mode: v.string(),
  /** All of them, with a person's seat for each bot. */
  options: OPTIONS,
  deadline: v.optional(v.number()),
  think: v.optional(v.number()),
  pace: v.optional(v.number()),
});

export type BotGame = v.InferOutput<typeof BOT_GAME>;

/** Its paths are absolute: a running app may be in another folder. */
const DESKTOP_LAUNCH = v.object({
  launch: LAUNCH,
  bots: v.optional(BOT_GAME),
  /** A replay file to watch. */
  replayPath: v.optional(v.string()),
  /** Where to report arena games, in protocol 0.3. */
  report: v.optional(v.object({host: v.string(), port: PORT})),
  log: v.optional(v.object({path: v.string(), level: v.picklist(LOG_LEVELS)})),
});

export type DesktopLaunch = v.InferOutput<typeof DESKTOP_LAUNCH>;

export function writeDesktopLaunch(launch: DesktopLaunch): string {
  return FLAG + JSON.stringify(launch);
}

/**
 * Finds the launch among the app's arguments; without one, it asks for nothing.
 * Throws a one-line error when it is damaged.
 */
export function readDesktopLaunch(args: readonly string[]): DesktopLaunch {
  const argument = args.findLast(arg => arg.startsWith(FLAG));
  if (argument === undefined) return {launch: {}};
  try {
    const read = v.parse(
      DESKTOP_LAUNCH,
      JSON.parse(argument.slice(FLAG.length)),
    );
    const {mode, options} = read.launch;
    if (mode !== undefined) resolveOptions(modeNamed(mode), options);
    return read;
  } catch (cause) {
    throw new Error(
      'the --launch argument is damaged; start the app with the brickgame command',
      {cause},
    );
  }
}
