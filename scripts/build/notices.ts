/** @fileoverview The licences of the npm packages that a bundle holds. */

import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

import type {Metafile} from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying)/i;
const FONT_SOURCE = 'node_modules/@fontsource/handjet';
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

/** For a package that names the MIT licence, and ships no file of it. */
function mitLicence(author: string | {name: string}): string {
  const holder = typeof author === 'string' ? author : author.name;
  return readFileSync('LICENSE', 'utf8')
    .replace(/^Copyright.*/m, `Copyright (c) ${holder.replace(/ [<(].*/, '')}`)
    .trim();
}

function notice(folder: string): string {
  const {name, version, license, author} = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const texts = readdirSync(folder)
    .filter(file => LICENCE_FILE.test(file))
    .map(file => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0 && license === 'MIT') {
    texts.push(mitLicence(author ?? `the authors of ${name}`));
  }
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

export function notices(bundles: Metafile[]): string {
  const code = bundles
    .flatMap(({outputs}) => Object.values(outputs))
    .flatMap(({inputs}) => Object.keys(inputs));
  // A font that is written into the styles is not among their inputs.
  const hasFont = bundles
    .flatMap(({inputs}) => Object.keys(inputs))
    .some(file => file.endsWith('.woff2'));
  const folders = code.flatMap(file => PACKAGE_FOLDER.exec(file)?.[0] ?? []);
  if (hasFont) folders.push(FONT_SOURCE);
  return [...new Set(folders)].sort().map(notice).join(RULE) + '\n';
}
