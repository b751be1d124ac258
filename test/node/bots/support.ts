import {mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';

import {playBots} from '../../../src/games/bots/play.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {modeNamed} from '../../../src/games/modes.ts';
import {openBot} from '../../../src/node/bots/open.ts';
import {parseSpec} from '../../../src/node/bots/spec.ts';
import {afterTest, scratchFolder} from '../../support/clean_up.ts';

/** So long that only a test which sets a shorter time meets a limit. */
export const PATIENT = 50_000;

export function folderWith(files: Record<string, string>) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), {recursive: true});
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Runs `lines` for each question `q`, to which `answer` is a sensible one. */
export function python(...lines: string[]) {
  return `import json, os, sys, time
for line in sys.stdin:
    q = json.loads(line)
    cost = lambda m: (not m.get('safe'), m.get('distance'), m.get('holes'), m.get('height'))
    answer = json.dumps({'move': min(q['moves'], key=cost)['move']})
    ${lines.join('\n    ')}
`;
}

export function opened(spec: string, folder: string, options = {}) {
  const notes: string[] = [];
  const bot = openBot(parseSpec(spec, folder), {
    deadline: PATIENT,
    startTime: PATIENT,
    onNote: note => notes.push(note),
    ...options,
  });
  afterTest(() => bot.close());
  async function play(id = 'snake', given = {}, bounds = {}) {
    const mode = modeNamed(id);
    const setup = {mode, options: resolveOptions(mode, given), seed: 1};
    const played = await playBots(setup, [bot], bounds);
    return {...played, error: played.errors[0]};
  }
  return {bot, notes, play};
}
