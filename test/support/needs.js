/** @fileoverview What some tests need of the machine, and which tests those are. */

import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {delimiter, dirname, join, sep} from 'node:path';

const IS_LINUX = process.platform === 'linux';
const HELPER_IMPORT = /from '(\.[^']*)'/g;
const NO_HELPER = /^src|needs\.js$/;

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

export function canMakeDisplay() {
  return IS_LINUX && ['Xvfb', 'openbox'].every(name => findProgram(name));
}

/** A test has a need if its text, or a helper's that it imports, shows the sign. */
const NEEDS = [
  {
    what: 'Xvfb, openbox and xdotool, on Linux',
    sign: /\bxdotool\(/,
    isMet: () => canMakeDisplay() && findProgram('xdotool'),
  },
  {what: 'Chromium or Chrome', sign: /chromium\.launch/, isMet: findChromium},
  {
    what: 'zsh and fish',
    sign: /'zsh -f'/,
    isMet: () => findProgram('zsh') && findProgram('fish'),
  },
  {what: 'Linux', sign: /'\/proc'|'scripts\/install'/, isMet: () => IS_LINUX},
];

function withHelpers(file, seen = new Set()) {
  if (seen.has(file) || NO_HELPER.test(file) || !existsSync(file)) return '';
  seen.add(file);
  const text = readFileSync(file, 'utf8');
  const helpers = [...text.matchAll(HELPER_IMPORT)].map(([, path]) =>
    withHelpers(join(dirname(file), path), seen),
  );
  return text + helpers.join('');
}

/** Each need that this machine does not meet, with the test files that have it. */
export function unmetNeeds() {
  const tests = readdirSync('test', {recursive: true})
    .filter(name => /\.test\.tsx?$/.test(name))
    .map(name => `test/${name.replaceAll(sep, '/')}`);
  return NEEDS.filter(({isMet}) => !isMet()).map(({what, sign}) => ({
    what,
    files: tests.filter(file => sign.test(withHelpers(file))),
  }));
}
