/** @fileoverview The steps from a fresh clone to a build that need only Node. */

import {spawnSync} from 'node:child_process';
import * as fs from 'node:fs';

const STAMP = 'node_modules/.installed-lock.json';
const RUNTIME = 'node_modules/electron/dist';
const RUNTIME_ASIDE = 'node_modules/.runtime';
/** conda-forge's runtime, which is the same whatever version is pinned. */
const FALLBACK_VERSION = '41.1.0';

function read(file) {
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
}

/** A step that fails has said why, so this program just ends too. */
export function step(program, args, options = {}) {
  const {status, error} = spawnSync(program, args, {
    stdio: 'inherit',
    ...options,
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function build(...targets) {
  step(process.execPath, ['scripts/run.js', 'scripts/build.ts', ...targets]);
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 19 || (major === 18 && minor >= 17)) return;
  console.error(
    `Node ${process.versions.node} is too old to build BrickGame. Install Node.js 22.14 or later.`,
  );
  process.exit(1);
}

function isElectronStale() {
  const {version} = JSON.parse(read('node_modules/electron/package.json'));
  return version !== JSON.parse(read('package.json')).devDependencies.electron;
}

function installPackages() {
  console.log('Installing npm packages...');
  // A new version of the electron package takes the runtime away with the old.
  if (read(`${RUNTIME}/version`) === FALLBACK_VERSION && isElectronStale()) {
    fs.rmSync(RUNTIME_ASIDE, {recursive: true, force: true});
    fs.renameSync(RUNTIME, RUNTIME_ASIDE);
  }
  // Unlike "npm ci", this keeps the runtime. No package needs its own script.
  const install =
    'npm install --no-save --include=dev --ignore-scripts --no-audit' +
    ' --prefer-offline --no-fund --loglevel=error';
  // On Windows npm is a batch file, which only a shell can start.
  step(install, [], {shell: true});
  if (fs.existsSync(RUNTIME_ASIDE) && !fs.existsSync(RUNTIME)) {
    fs.renameSync(RUNTIME_ASIDE, RUNTIME);
  }
  fs.writeFileSync(STAMP, read('package-lock.json'));
}

export function getPackages() {
  checkNode();
  if (read(STAMP) !== read('package-lock.json')) installPackages();
}

export function getRuntime() {
  if (fs.existsSync(`${RUNTIME}/version`)) return;
  build('setup');
  step(process.execPath, ['out/setup/index.cjs'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
