/** @fileoverview What some tests need of the machine, and which tests those are. */

import {existsSync, readdirSync} from 'node:fs';
import {delimiter, join, sep} from 'node:path';

const IS_LINUX = process.platform === 'linux';

export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap(name => folders.map(folder => join(folder, name)))
    .find(path => existsSync(path));
}

export function findChromium() {
  const onMac = ['Chromium', 'Google Chrome'].map(
    name => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  return (
    findProgram('chromium', 'chromium-browser', 'google-chrome') ??
    onMac.find(path => existsSync(path))
  );
}

function canMakeDisplay() {
  return IS_LINUX && ['Xvfb', 'openbox'].every(name => findProgram(name));
}

/** The test files that open windows, or folders of them. */
export const WINDOW_TESTS = [
  'test/e2e/bots/tutorial.test.ts',
  'test/e2e/desktop/',
  'test/e2e/server/front_ends.test.ts',
  'test/e2e/server/three_front_ends.test.ts',
  'test/e2e/terminal/playing.test.ts',
];

/** Each of `paths` is a test file, or a folder of them. */
export const NEEDS = [
  {
    what: 'Xvfb, openbox and xdotool, on Linux',
    isMet: () => canMakeDisplay() && findProgram('xdotool'),
    paths: WINDOW_TESTS,
  },
  {
    what: 'Chromium or Chrome',
    isMet: findChromium,
    paths: [
      'test/e2e/browser/',
      'test/e2e/server/page.test.ts',
      'test/e2e/server/replay_dialog.test.ts',
      'test/e2e/server/school_page.test.ts',
      'test/e2e/server/second_computer.test.ts',
      'test/e2e/server/three_front_ends.test.ts',
    ],
  },
  {
    what: 'zsh and fish',
    isMet: () => findProgram('zsh') && findProgram('fish'),
    paths: ['test/e2e/terminal/completion.test.ts'],
  },
  {
    what: 'Python 3',
    isMet: () => findProgram('python3'),
    paths: [
      'test/e2e/bots/',
      'test/node/bots/lines.test.ts',
      'test/node/bots/tbp.test.ts',
    ],
  },
  {
    what: 'Linux',
    isMet: () => IS_LINUX,
    paths: ['test/scripts/install.test.ts'],
  },
];

/** Each need that this machine does not meet, with the test files that have it. */
export function unmetNeeds() {
  const tests = readdirSync('test', {recursive: true})
    .filter(name => /\.test\.tsx?$/.test(name))
    .map(name => `test/${name.replaceAll(sep, '/')}`);
  return NEEDS.filter(({isMet}) => !isMet()).map(({what, paths}) => ({
    what,
    files: tests.filter(file => paths.some(path => file.startsWith(path))),
  }));
}
