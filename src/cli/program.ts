import {Command, Option} from 'commander';

import {VERSION} from '../node/paths.ts';
import {addBotCommand} from './bot_new.ts';
import {ASK, SCRIPTS} from './completion/scripts.ts';
import {addDataCommand} from './data.ts';
import {checkCommand} from './names.ts';
import {checkNode} from './old_node.ts';
import {addPlayCommands} from './play.ts';
import {addReplayCommand} from './replay.ts';
import {addReviewCommand} from './review.ts';
import {addScoresCommand} from './scores.ts';
import {addServeCommand} from './serve.ts';
import {addSimulateCommand} from './simulate.ts';
import {addTournamentCommand} from './tournament/command.ts';
import {forFlag, oneOf} from './values.ts';

/** How bin/brickgame calls the command after an app that it opened itself. */
const ENDED = '__ended';

type Shell = keyof typeof SCRIPTS;

const SHELLS = Object.keys(SCRIPTS) as Shell[];

function addCompletionCommand(program: Command): void {
  program
    .command('completion')
    .description("print the script for a shell's Tab key")
    .argument('<shell>', SHELLS.join(', '), forFlag('the shell', oneOf(SHELLS)))
    .action((shell: Shell) => void process.stdout.write(SCRIPTS[shell]));
}

function addHelpCommand(program: Command): void {
  program
    .command('help')
    .description("print a command's or a mode's help")
    .argument('[name...]', 'a command, a mode, or both')
    .action((names: string[]) => runProgram([...names, '--help']));
}

/** Scripts pass it to every command, whether that has any colour or not. */
function acceptNoColour(command: Command): void {
  const option = new Option('--no-color').hideHelp();
  if (!command.options.some(({long}) => long === option.long)) {
    command.addOption(option);
  }
  command.commands.forEach(acceptNoColour);
}

export function createProgram(): Command {
  const program = new Command('brickgame')
    .description(
      "Snake, Tetris and the handheld's other games. With no command, opens the desktop app.",
    )
    .usage('[command] [mode] [options]')
    .version(VERSION, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .enablePositionalOptions()
    .hook('preAction', (_, command) => checkNode(command))
    .exitOverride()
    .configureOutput({outputError: () => {}});
  addPlayCommands(program);
  addScoresCommand(program);
  addDataCommand(program);
  addSimulateCommand(program);
  addBotCommand(program);
  addTournamentCommand(program);
  addReplayCommand(program);
  addReviewCommand(program);
  addServeCommand(program);
  addCompletionCommand(program);
  addHelpCommand(program);
  acceptNoColour(program);
  return program;
}

/** Flags before a command are its own: `-L log term` is `term -L log`. */
function commandFirst(args: readonly string[]): readonly string[] {
  if (!args[0]?.startsWith('-')) return args;
  const probe = createProgram();
  const {operands, unknown} = probe.parseOptions([...args]);
  checkCommand(probe, operands.slice(0, 1));
  // After a flag that only the command knows, every word counts as unknown.
  const words = operands.length > 0 ? operands.slice(0, 1) : unknown;
  const name = words.find(word =>
    probe.commands.some(command => command.name() === word),
  );
  if (name === undefined) return args;
  const after = operands.length > 0 ? unknown.length : 0;
  return [name, ...args.toSpliced(args.lastIndexOf(name, -after - 1), 1)];
}

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = createProgram();
  if (args[0] === ASK) {
    const {complete} = await import('./completion/candidates.ts');
    for (const line of complete(program, args.slice(1))) console.log(line);
    return;
  }
  if (args[0] === ENDED) {
    const {explainEnding} = await import('./launcher/desktop.ts');
    process.exitCode = await explainEnding(Number(args[1]));
    return;
  }
  const words = commandFirst(args);
  checkCommand(program, words);
  await program.parseAsync(words, {from: 'user'});
}
