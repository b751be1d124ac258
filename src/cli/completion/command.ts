/** @fileoverview `brickgame completion SHELL`. */

import type {Command} from 'commander';

import {forFlag, oneOf} from '../values.ts';
import {SCRIPTS} from './scripts.ts';

type Shell = keyof typeof SCRIPTS;

const SHELLS = Object.keys(SCRIPTS) as Shell[];

export function addCompletionCommand(program: Command): void {
  program
    .command('completion')
    .description("print the script for a shell's Tab key")
    .argument('<shell>', SHELLS.join(', '), forFlag('the shell', oneOf(SHELLS)))
    .action((shell: Shell) => void process.stdout.write(SCRIPTS[shell]));
}
