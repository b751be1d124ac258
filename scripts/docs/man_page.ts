/** @fileoverview The man page, from the parser and the modes, as the help is. */

import {type Command, Help, type Option} from 'commander';

import {ModeFlag} from '../../src/cli/mode_flags.ts';
import {
  describeOption,
  mainOptions,
  summaryOf,
} from '../../src/cli/mode_help.ts';
import {createProgram} from '../../src/cli/program.ts';
import type {Mode} from '../../src/games/core/mode.ts';
import {NAMED_MODES} from '../../src/games/modes.ts';
import {VERSION} from '../../src/node/paths.ts';

const HELP = new Help();

const ABOUT = [
  'The desktop app and the terminal game share records, settings and unfinished games. Each screen shows its keys. In a terminal, Q or Ctrl-C quits, Ctrl-Z suspends and Ctrl-L redraws.',
  'A mode also goes by its last word where no other shares it, such as sprint. Its flags outrank the stored settings for one run.',
  'The file of --config holds one "key: value" a line, or a JSON object such as --print-config prints.',
];

const ENVIRONMENT = {
  BRICKGAME_HOME: 'The data folder, in place of $XDG_DATA_HOME/brickgame.',
  NO_COLOR: 'When set, the terminal game uses no colour.',
  'LANG, LANGUAGE, LC_ALL, LC_CTYPE, LC_MESSAGES':
    'The language, and whether the terminal shows UTF-8.',
};

const EXAMPLES = [
  'brickgame term snake --level 5 --start',
  'brickgame term -r 15 -c 25 -t 150 --wrap',
  'brickgame scores sprint --games',
  'brickgame simulate sprint --record best.brickreplay',
];

/** Text that roff takes for neither a request nor an escape. */
function roff(text: string): string {
  return text
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replace(/[^\n -~]/gu, sign => {
      const code = sign.codePointAt(0)!.toString(16).toUpperCase();
      return `\\[u${code.padStart(4, '0')}]`;
    })
    .replace(/^[.']/gm, '\\&$&');
}

function entry(term: string, meaning: string): string {
  const styled = roff(term).replace(/<(.+?)>/g, '\\fI$1\\fB');
  return `.TP\n\\fB${styled}\\fR\n${roff(meaning)}`;
}

function verbatim(lines: readonly string[]): string {
  return ['.nf', ...lines.map(roff), '.fi'].join('\n');
}

function family(command: Command): Command[] {
  return [command, ...command.commands.flatMap(family)];
}

function ownFlags(command: Command): Option[] {
  const flags = HELP.visibleOptions(command);
  return flags.filter(flag => !(flag instanceof ModeFlag));
}

function flagEntry(flag: Option): string {
  return entry(flag.flags, HELP.optionDescription(flag));
}

/** A flag that means what it does with no command is named, not told again. */
function commandSection(command: Command, program: Command): string[] {
  const told = ownFlags(program).map(flagEntry);
  const flags = ownFlags(command);
  const shared = flags.filter(flag => told.includes(flagEntry(flag)));
  return [
    `.SS ${roff(HELP.commandUsage(command))}`,
    roff(command.description().replace(/^./, first => first.toUpperCase())),
    ...HELP.visibleArguments(command).map(argument =>
      entry(`<${argument.name()}>`, HELP.argumentDescription(argument)),
    ),
    ...flags.filter(flag => !shared.includes(flag)).map(flagEntry),
    entry(shared.map(({long}) => long).join(', '), 'as under OPTIONS'),
  ];
}

function modeSection(mode: Mode, program: Command): string[] {
  const flagOf = (name: string): Option =>
    program.options.find(flag => (flag as ModeFlag).key === name)!;
  return [
    `.SS ${roff(mode.id)}`,
    roff(`${summaryOf(mode)}.`),
    ...mainOptions(mode).map(name =>
      entry(flagOf(name).flags, describeOption(mode, name)),
    ),
  ];
}

export function manPage(): string {
  const program = createProgram();
  const commands = family(program);
  const [about, byDefault] = program.description().split(/(?<=\.) /);
  const seconds = Number(process.env.SOURCE_DATE_EPOCH) || Date.now() / 1000;
  const day = new Date(seconds * 1000).toISOString().slice(0, 10);
  return [
    `.TH BRICKGAME 6 ${day} "BrickGame ${VERSION}" Games`,
    '.nh\n.ad l',
    `.SH NAME\nbrickgame \\- ${roff(about.replace(/\.$/, ''))}`,
    '.SH SYNOPSIS',
    verbatim(commands.map(command => HELP.commandUsage(command))),
    '.SH DESCRIPTION',
    [byDefault, ...ABOUT].map(roff).join('\n.PP\n'),
    '.SH OPTIONS',
    ...ownFlags(program).map(flagEntry),
    '.SH COMMANDS',
    ...commands.slice(1).flatMap(command => commandSection(command, program)),
    '.SH MODES',
    ...NAMED_MODES.flatMap(mode => modeSection(mode, program)),
    '.SH ENVIRONMENT',
    ...Object.entries(ENVIRONMENT).map(([name, use]) => entry(name, use)),
    '.SH FILES',
    entry(
      '~/.local/share/brickgame/brickgame.db',
      'Records, games and settings.',
    ),
    '.SH EXIT STATUS\n0 when done, 1 on failure, 2 for wrong usage.',
    '.SH EXAMPLES',
    `${verbatim(EXAMPLES)}\n`,
  ].join('\n');
}
