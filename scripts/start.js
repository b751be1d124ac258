/** @fileoverview `npm start [-- ARGUMENT...]`: `make run`, with no need of make. */

import {build, getPackages, step} from './steps.js';

const args = process.argv.slice(2);
if (process.env.ARGS || args.some(word => word.startsWith('ARGS='))) {
  step('make', ['run', ...args]);
} else {
  const isWindows = process.platform === 'win32';
  // There the command fetches the runtime, if this call of it needs one.
  if (isWindows) getPackages();
  else step('scripts/setup', []);
  build();
  // Ctrl-C reaches the command too, which has a game to save before it ends.
  process.on('SIGINT', () => {});
  if (isWindows) step(process.execPath, ['bin/brickgame.js', ...args]);
  else step('bin/brickgame', args);
}
