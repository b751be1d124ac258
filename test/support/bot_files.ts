/** @fileoverview Python bots on disk, for the tests of live play. */

import {writeFileSync} from 'node:fs';
import {join} from 'node:path';

/** Writes a bot that takes each first move, and runs `line` before each answer. */
export function writeBot(folder: string, name: string, line = 'pass') {
  const path = join(folder, `${name}.py`);
  writeFileSync(
    path,
    `import json, os, sys
open(__file__ + ".pid", "w").write(str(os.getpid()))
for text in sys.stdin:
    question = json.loads(text)
    ${line}
    print(json.dumps(question["moves"][0]))
`,
  );
  return path;
}

export const BREAKS = 'if question["turn"] == 1: oops()';
/** In milliseconds: no test depends on how soon a busy machine answers. */
export const DEADLINE = 60_000;
