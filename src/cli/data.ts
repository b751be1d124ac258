import type {Command} from 'commander';

import {UsageError} from './errors.ts';
import {STREAM} from './files.ts';
import {forFlag, oneOf} from './values.ts';

export function addDataCommand(program: Command): void {
  const parse = forFlag('the action', oneOf(['export', 'import']));
  program
    .command('data')
    .description('export or import all your games, progress and settings')
    .argument('<action>', 'export, or import, which only adds', parse)
    .argument('<file>', 'a zip; it holds your player cards, so keep it private')
    .action(async (action: string, path: string) => {
      if (path === '' || path === STREAM) {
        throw new UsageError('name a file, such as a.zip');
      }
      const {exportTo, importFrom} = await import('./data_run.ts');
      await (action === 'export' ? exportTo(path) : importFrom(path));
    });
}
