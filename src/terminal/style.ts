/** What the terminal can show. Nothing is told by colour alone. */
export interface Style {
  readonly colours: 0 | 8 | 256;
  readonly ascii: boolean;
}

/** What the player asked for on the command line. */
export interface StyleFlags {
  readonly colour?: boolean;
  readonly ascii?: boolean;
}

/** Terminals that say by their name that they have no colour. */
const MONOCHROME = /^vt\d|-m(ono)?$/;
/** Those to which terminfo gives 8 or 16. Newer names all have 256. */
const FEW_COLOURS =
  /^(linux|screen|tmux|xterm|rxvt|putty|ansi|cons\d+|cygwin|eterm)(-(16)?color|\.\w+)?$/i;

function coloursOf(env: NodeJS.ProcessEnv): Style['colours'] {
  const {TERM = '', COLORTERM, NO_COLOR} = env;
  if (NO_COLOR || MONOCHROME.test(TERM)) return 0;
  // Many an emulator calls itself xterm, and tells the rest in COLORTERM.
  if (TERM === 'xterm' && COLORTERM) return 256;
  return FEW_COLOURS.test(TERM) ? 8 : 256;
}

export function styleOf(
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform,
  {colour = true, ascii = false}: StyleFlags,
): Style {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const isUtf8 = locale ? /utf-?8/i.test(locale) : platform === 'win32';
  return {colours: colour ? coloursOf(env) : 0, ascii: ascii || !isUtf8};
}

/** A number in the 256-colour palette, which is the same in every theme. */
export type Colour = number;

/** Colours for text, each of which reads on both black and white. */
export const INK = {
  accent: 31,
  faint: 244,
  warning: 166,
  gold: 172,
} as const;

/** How text is drawn to stand out, and to alarm. */
export const STRONG = {bold: true, colour: INK.accent};
export const LOUD = {bold: true, colour: INK.warning};

const UNICODE = {
  border: 'round',
  corners: '╭╮╰╯',
  pointer: '▸',
  previous: '‹',
  next: '›',
  caret: '▏',
  rule: '─',
  played: '━',
  track: '│',
  thumb: '┃',
  ripe: '█',
  shade: '░',
  dot: '·',
  chosenDot: '●',
  /** A medal that is earned, and one that is not. */
  medals: '★☆',
  /** A character's upper half, its lower half, and both. */
  halves: '▀▄█',
  /** Along a snake, level and upright, and then round its corners. */
  stripe: '═║',
  tail: '─│',
  bends: '╔╗╚╝',
} as const;

const ASCII = {
  border: 'classic',
  corners: '++++',
  pointer: '>',
  previous: '<',
  next: '>',
  caret: '_',
  rule: '-',
  played: '=',
  track: '|',
  thumb: '#',
  ripe: '!',
  shade: ':',
  dot: '.',
  chosenDot: 'o',
  medals: '*.',
  halves: '"o8',
  stripe: '-|',
  tail: '~!',
  bends: '/\\\\/',
} as const satisfies Record<keyof typeof UNICODE, string>;

export function symbolsOf({ascii}: Style): typeof UNICODE | typeof ASCII {
  return ascii ? ASCII : UNICODE;
}
