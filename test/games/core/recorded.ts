import {readFileSync} from 'node:fs';
import {join} from 'node:path';

/**
 * A game recorded under each mode's rules. Never record one again: a failure
 * means that players' stored games would no longer play out as they did.
 */
export function recorded(mode, rules = 1) {
  const name = rules === 1 ? mode : `${mode}.${rules}`;
  return readFileSync(
    join(__dirname, 'replays', `${name}.brickreplay`),
    'utf8',
  );
}
