/** @fileoverview `npm start [-- ARGUMENT...]`: `make run`, with no need of make. */

import {build, getPackages, step} from './steps.js';

const args = process.argv.slice(2);
// Ctrl-C reaches each step too, and the command has a game to save first.
process.on('SIGINT', () => {});

if (process.env.ARGS || args.some(word => word.startsWith('ARGS='))) {
  step('make', ['run', ...args]);
} else if (process.platform === 'win32') {
  getPackages();
  build();
  // It fetches the runtime, if this call needs one.
  step(process.execPath, ['bin/brickgame.js', ...args]);
} else {
  step('scripts/setup', []);
  step('scripts/run', ['scripts/build.ts']);
  step('bin/brickgame', args);
}
