import {CommanderError} from 'commander';

import {EXIT_FAILED, EXIT_USAGE, UsageError, warn} from './errors.ts';
import {endWithParent, RuntimeNeeded} from './old_node.ts';
import {runProgram} from './program.ts';

/** Commander's words, ending as ours do in what to try. */
function reworded({message, code}: CommanderError): string {
  const [cause, guess] = message.replace(/^error: /, '').split('\n');
  const advice =
    code === 'commander.excessArguments'
      ? 'put quotes round a name that has a space, or see --help'
      : 'see --help';
  const mend = guess?.replace(/^\(D(.*)\)$/, 'd$1') ?? advice;
  return `${cause.replace(/\.$/, '')}; ${mend}`;
}

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) report(new UsageError(reworded(error)));
    return;
  }
  warn(error instanceof Error ? error.message : String(error));
  process.exitCode = error instanceof UsageError ? EXIT_USAGE : EXIT_FAILED;
}

function crash(error: unknown): never {
  report(error);
  process.exit();
}

/** Runs the command. Whatever goes wrong is told in one line. */
export async function main(args: readonly string[]): Promise<void> {
  process.on('uncaughtException', crash);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader of a pipe, such as `head`, has all that it wanted.
    if (error.code === 'EPIPE') process.exit();
    if (!process.stdout.isTTY) crash(error);
  });
  endWithParent();
  try {
    await runProgram(args);
  } catch (error) {
    if (!(error instanceof RuntimeNeeded)) return report(error);
    await (await import('./launcher/on_runtime.ts')).runOnRuntime(args);
  }
}
