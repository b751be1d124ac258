/**
 * @fileoverview `make windows`: installs, builds and uses a copy of this
 * checkout on Windows' own Node, under Wine.
 */

import {scratchFolder} from '../bench/support/scratch.ts';
import {CHECKS} from './windows/checks.ts';
import {Wine} from './windows/wine.ts';

const wine = new Wine(scratchFolder());
process.prependListener('exit', () => wine.shutDown());
process.on('SIGINT', () => process.exit(1));
wine.boot();
// Each needs what the one before has left.
for (const [name, check] of Object.entries(CHECKS)) {
  const start = performance.now();
  await check(wine).catch((error: Error) => {
    console.error(`Windows: ${name} failed: ${error.message}`);
    process.exit(1);
  });
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`Windows: ${name} works (${seconds} s)`);
}
process.exit();
