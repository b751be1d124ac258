/**
 * @fileoverview `make routes [ONLY='NAME...']`: installs BrickGame in each way
 * that a player can, and plays, reviews a game and runs a starter bot there.
 */

import {scratchFolder} from '../bench/support/scratch.ts';
import {ROUTES} from './routes/installs.ts';

const asked = process.argv.slice(2);
const unknown = asked.find(name => !Object.hasOwn(ROUTES, name));
if (unknown) {
  console.error(`No route "${unknown}"; try ${Object.keys(ROUTES).join(', ')}`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : Object.keys(ROUTES)) {
  const start = performance.now();
  try {
    await ROUTES[name](scratchFolder());
    const seconds = Math.round((performance.now() - start) / 1000);
    console.log(`Route ${name}: played, reviewed and ran a bot (${seconds} s)`);
  } catch (error) {
    console.error(`Route ${name} failed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
