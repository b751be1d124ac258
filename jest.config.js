import {availableParallelism} from 'node:os';

import {unmetNeeds} from './test/support/needs.js';

if (Number(process.versions.napi) < 10) {
  throw new Error('This Node is too old for SQLite; use "npm run jest"');
}

const unmet = unmetNeeds();
const skipped = unmet.flatMap(({files}) => files);
if (unmet.length > 0 && process.env.BRICKGAME_ALL_TESTS) {
  throw new Error(`The tests need ${unmet.map(({what}) => what).join('; ')}`);
}
// After Jest's own summary, where it is seen.
process.on('exit', () => {
  for (const {what, files} of unmet) {
    console.error([`Skipped, for want of ${what}:`, ...files].join('\n  '));
  }
});

const swc = {
  jsc: {target: 'es2022', transform: {react: {runtime: 'automatic'}}},
};

/** Packages that come only as ES modules, which Jest must have translated. */
const ES_MODULES = [
  '@exodus/bytes',
  'ansi-regex',
  'content-disposition',
  'get-east-asian-width',
  'marked',
  'rou3',
  'string-width',
  'strip-ansi',
];

const common = {
  testMatch: ['**/*.test.ts?(x)'],
  roots: ['<rootDir>/src', '<rootDir>/test'],
  transform: {'\\.m?[jt]sx?$': ['@swc/jest', swc]},
  // Jest's sandbox makes each use of a global slow, which the rules feel.
  sandboxInjectedGlobals: [
    'Math',
    'Infinity',
    'Array',
    'Object',
    'Number',
    'Map',
    'Set',
    'Uint8Array',
    'ArrayBuffer',
    'Int32Array',
    'String',
  ],
  transformIgnorePatterns: [
    `/node_modules/(?!(.*/)?(${ES_MODULES.join('|')})/)`,
    '<rootDir>/out/',
  ],
};

// Counting makes a pilot's search up to nine times slower, so only the
// library's own tests count its lines, and not those that play long games.
const LONG_GAMES = '(released/|tetris/pilot/autopilot)';
const projects = [
  {
    ...common,
    displayName: 'library',
    roots: ['<rootDir>/src/games', '<rootDir>/test/games'],
    testPathIgnorePatterns: [`<rootDir>/test/games/${LONG_GAMES}`],
  },
  {
    ...common,
    displayName: 'unit',
    testPathIgnorePatterns: [
      `<rootDir>/test/games/(?!${LONG_GAMES})`,
      '<rootDir>/test/(e2e|cluster)/',
      ...skipped,
    ],
    coveragePathIgnorePatterns: ['<rootDir>/src/games/'],
  },
  {
    ...common,
    displayName: 'e2e',
    roots: ['<rootDir>/test/e2e'],
    testPathIgnorePatterns: skipped,
    // What these test runs in other processes.
    coveragePathIgnorePatterns: ['<rootDir>/src/'],
    globalSetup: '<rootDir>/test/support/e2e_setup.ts',
    testEnvironment: '<rootDir>/test/support/e2e_environment.ts',
  },
];

/** These need Redis and nginx, so only `make test_cluster` runs them. */
const cluster = {
  ...common,
  displayName: 'cluster',
  roots: ['<rootDir>/test/cluster'],
};

export default {
  projects: process.env.BRICKGAME_CLUSTER ? [cluster] : projects,
  // Many tests mostly wait, so two cores have room for three at a time.
  maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
  testSequencer: '<rootDir>/test/support/sequencer.js',
  // Generous, since a busy machine must not fail a test.
  testTimeout: 60_000,
  // Only the library is held to a figure. `make gcov_report` counts more.
  collectCoverageFrom: ['src/games/**/*.ts'],
  coverageReporters: ['text-summary', 'html'],
  coverageThreshold: {'./src/games/': {lines: 95, branches: 90}},
};
