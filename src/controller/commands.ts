import * as v from 'valibot';

import {MAX_SEED} from '../games/core/random.ts';
import {LANGUAGES} from './settings/preferences.ts';

const name = v.pipe(v.string(), v.maxLength(200));
/** The longest that any field takes is a fumen. */
const typed = v.pipe(v.string(), v.maxLength(10_000));
const texts = v.pipe(v.array(v.string()), v.readonly());
/** Any mode's options. Only the mode can say whether their values are right. */
export const OPTIONS = v.record(
  v.string(),
  v.union([v.number(), v.boolean(), v.string(), texts]),
);
const finite = v.pipe(v.number(), v.finite());
const coordinate = v.pipe(v.number(), v.minValue(-1e5), v.maxValue(1e5));
const direction = v.picklist([-1, 1]);

/**
 * A physical key as `KeyboardEvent.code` names it, a button on the case
 * (`Button:start`), or a gamepad's (`Pad1:Left`, `Pad2:A`).
 */
const key = name;

/** The size of the largest file that opens, which is a data file. */
export const MAX_FILE_BYTES = 128 * 2 ** 20;

/** The pages that a front end's own menu can open, even over a game. */
export const PAGES = [
  'menu',
  'games',
  'scores',
  'settings',
  'help',
  'about',
] as const;

/** All that a view can tell the controller. */
export const COMMAND = v.variant('type', [
  /** With no modifier down but the view's `modifiers`. Key repeat does no harm. */
  v.object({type: v.literal('key'), key, down: v.boolean()}),
  /** A click on a hint: down, then up. */
  v.object({type: v.literal('tap'), key}),
  /** A key from a terminal that reports no releases; perhaps a repeat. */
  v.object({type: v.literal('typed'), key}),

  /**
   * A finger on the glass, in CSS pixels and milliseconds. `x` is 0 at the
   * middle of the player's field, and `cell` is the side of a square in it.
   */
  v.object({
    type: v.literal('touch'),
    phase: v.picklist(['down', 'move', 'up', 'cancel']),
    finger: finite,
    x: coordinate,
    y: coordinate,
    time: finite,
    cell: v.pipe(finite, v.minValue(1)),
  }),

  v.object({type: v.literal('point'), id: name}),
  v.object({type: v.literal('choose'), id: name}),
  v.object({type: v.literal('adjust'), id: name, by: direction}),
  v.object({type: v.literal('write'), id: name, text: typed}),
  v.object({type: v.literal('turn'), by: v.pipe(v.number(), v.safeInteger())}),
  v.object({type: v.literal('back')}),
  v.object({type: v.literal('dismiss')}),
  v.object({type: v.literal('seek'), time: finite}),

  /** Shows a mode in the menu, keeping the game under way. */
  v.object({type: v.literal('openMode'), mode: name}),
  v.object({type: v.literal('openPage'), page: v.picklist(PAGES)}),
  /** A replay's or a data file's bytes; one byte over the limit is enough. */
  v.object({type: v.literal('openReplay'), bytes: v.instance(Uint8Array)}),
  /** The game on show, or else the latest of the menu's mode. */
  v.object({type: v.literal('exportReplay')}),
  v.object({type: v.literal('data'), act: v.picklist(['export', 'import'])}),
  v.object({
    type: v.literal('toggle'),
    setting: v.picklist(['muted', 'fullScreen', 'screenOnly']),
    /** The value to take; the opposite of the present one when absent. */
    to: v.optional(v.boolean()),
  }),

  /** Without focus the game pauses, keys are let go and nothing moves. */
  v.object({type: v.literal('focus'), focused: v.boolean()}),
  /** Pauses and lets keys go, as when a gamepad is unplugged. */
  v.object({type: v.literal('interrupt')}),
  /** What the player's keys are printed with, by code, where that is known. */
  v.object({type: v.literal('layout'), captions: v.record(key, name)}),
  v.object({type: v.literal('gamepads'), present: v.boolean()}),
  /** The device is worked by touch, and is taken to have no keyboard until one is used. */
  v.object({type: v.literal('touchScreen'), present: v.boolean()}),
  v.object({type: v.literal('reducedMotion'), reduced: v.boolean()}),
]);

export type Command = v.InferOutput<typeof COMMAND>;

/** What the command line asks of one run. It outranks the stored settings. */
export const LAUNCH = v.partial(
  v.object({
    /** The mode to show first. */
    mode: v.string(),
    /** Options of that mode, already checked. */
    options: OPTIONS,
    /** Begin a game of that mode, or of the last one played, with no menu. */
    start: v.boolean(),
    /** The seed of the first game. */
    seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED)),
    language: v.picklist(LANGUAGES),
    nickname: v.string(),
    /** The score server's address. */
    server: v.string(),
    /** The code of a room on that server to join. */
    room: v.string(),
    /** Watch in that room, and ask for no seat. */
    watch: v.boolean(),
  }),
);

export type Launch = v.InferOutput<typeof LAUNCH>;
