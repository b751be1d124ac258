/** @fileoverview `brickgame data export FILE` and `brickgame data import FILE`. */

import type {Command} from 'commander';

import {UsageError} from './errors.ts';
import {forFlag, oneOf} from './values.ts';

export function addDataCommand(program: Command): void {
  program
    .command('data')
    .description('export or import all your games, progress and settings')
    .argument(
      '<action>',
      'export, or import, which only adds',
      forFlag('the action', oneOf(['export', 'import'])),
    )
    .argument('<file>', 'a zip; it holds your player cards, so keep it private')
    .action(async (action: string, path: string) => {
      if (['', '-'].includes(path))
        throw new UsageError('name a file, such as brickgame.zip');
      await (await import('./data_run.ts')).run(action === 'export', path);
    });
}
