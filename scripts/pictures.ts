/**
 * @fileoverview `make pictures [ONLY=NAME]`: retakes the manual's pictures, from
 * the real app and pages.
 */

import {cup} from './pictures/cup.ts';
import {desktop} from './pictures/desktop.ts';
import {phones} from './pictures/phones.ts';
import {server} from './pictures/server.ts';

const PICTURES: Record<string, () => Promise<void>> = {
  desktop,
  phones,
  server,
  cup,
};

const given = process.argv.slice(2);
for (const name of given.length > 0 ? given : Object.keys(PICTURES)) {
  if (!Object.hasOwn(PICTURES, name))
    throw new Error(
      `No picture "${name}"; try ${Object.keys(PICTURES).join(', ')}`,
    );
  await PICTURES[name]();
  console.log(`Retook ${name}`);
}
process.exit();
