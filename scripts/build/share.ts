import {SCRIPTS} from '../../src/cli/completion/scripts.ts';
import {manPage} from '../docs/man_page.ts';

/** The files of out/share: the man page, and each shell's completion. */
export function sharedFiles(): Map<string, string> {
  return new Map([
    ['brickgame.6', manPage()],
    ...Object.entries(SCRIPTS).map(
      ([shell, script]) => [`brickgame.${shell}`, script] as const,
    ),
  ]);
}
