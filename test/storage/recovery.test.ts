/** @fileoverview The rule of recovery, under random harm before and during play. */

import {cpSync, existsSync, readFileSync, statSync} from 'node:fs';
import {dirname, join} from 'node:path';

import fc from 'fast-check';

import type {Layout} from '../../src/storage/disk/layout.ts';
import {contentOf, HARMS, isFile} from './harm.ts';
import {
  bests,
  finished,
  ids,
  open,
  playing,
  scratch,
  SNAKE,
} from './support.ts';

const SEED = Number(process.env.HARM_SEED ?? 1);
const RUNS = Number(process.env.HARM_RUNS ?? 80);

const OTHER_FILES = [
  'brickgame.db-wal',
  'brickgame.db-shm',
  'brickgame.db-journal',
  'brickgame.db.draft',
  'backups',
  'backups/draft.db',
  'locks',
  'locks/opening',
  'locks/backup',
  'locks/game-new',
];
const harms = fc.array(
  fc.record({
    file: fc.oneof(
      fc.constant('brickgame.db'),
      fc.constantFrom('backups/latest.db', 'backups/previous.db'),
      fc.constantFrom(...OTHER_FILES),
    ),
    kind: fc.constantFrom(...Object.keys(HARMS)),
    n: fc.noBias(fc.nat(1_000_000)),
  }),
  {minLength: 1, maxLength: 4},
);

/** Each file has a game more than the next, so the games show which survived. */
async function played() {
  const layout = scratch();
  for (const id of ['a', 'b', 'c']) {
    const store = open(layout);
    await store.save(finished(id, 1));
    // The last run stands for one that was killed before its backup.
    if (id !== 'c') await store.close();
  }
  return layout;
}

/** The old games that the rule keeps, worked out without the store. */
function survivors({database, backups}: Layout) {
  const whole = [database, ...backups].findIndex(
    file => isFile(file) && contentOf(readFileSync(file)),
  );
  return [['a', 'b', 'c'], ['a', 'b'], ['a']][whole] ?? [];
}

const MOMENTS = [
  'before play',
  'after the launch',
  'in a game',
  'before quitting',
];

test('whatever is harmed, the best whole file and all new play are kept', async () => {
  // With the clock stopped, only quitting makes a backup.
  jest.useFakeTimers({
    doNotFake: [
      'setTimeout',
      'clearTimeout',
      'setImmediate',
      'nextTick',
      'performance',
    ],
  });
  const original = await played();
  const outcomes = new Set<number>();

  const property = fc.asyncProperty(
    harms,
    fc.constantFrom(...MOMENTS),
    async (list, moment) => {
      const layout = scratch();
      cpSync(original.folder, layout.folder, {recursive: true});
      jest.setSystemTime(statSync(layout.backups[0]).mtimeMs);
      let kept: string[] = [];
      let isTraceless = false;
      function reach(now: string) {
        if (now !== moment) return;
        for (const {file, kind, n} of list) {
          const path = join(layout.folder, file);
          const parent = dirname(path);
          if (existsSync(parent) && !isFile(parent)) HARMS[kind](path, n);
        }
        kept = survivors(layout);
        isTraceless =
          now === 'before play' &&
          ![layout.database, ...layout.backups].some(existsSync);
      }

      reach('before play');
      const store = open(layout);
      await store.overview();
      reach('after the launch');
      await store.saveSetting('theme', 'dark');
      await store.save(playing('new', 5, {inputs: '1+L'}));
      reach('in a game');
      await store.save(finished('new', 9, {inputs: '1-L'}));
      await store.backedUp();
      reach('before quitting');
      expect(await store.close()).toBe(true);

      outcomes.add(kept.length);
      const told = store.told.map(({kind}) => kind).join();
      const due = [/^(reset|missingReset)$/, /^(restored|missingRestored)$/];
      if (kept.length === 3) expect(told).toBe('');
      else if (!isTraceless) expect(told).toMatch(due[Math.sign(kept.length)]);

      // The second time, the backup that quitting made must answer.
      for (const harm of [() => {}, HARMS.deleted]) {
        harm(layout.database, 0);
        const next = open(layout);
        expect(ids((await next.history(SNAKE)).recent).sort()).toEqual([
          ...kept,
          'new',
        ]);
        expect(await bests(next)).toEqual([9]);
        expect((await next.game('new'))?.inputs).toBe('1+L1-L');
        expect((await next.overview()).settings).toEqual({theme: 'dark'});
        expect(next.told).toHaveLength(Number(harm === HARMS.deleted));
        await next.close();
      }
    },
  );
  await fc.assert(property, {seed: SEED, numRuns: RUNS});
  expect([...outcomes].sort()).toEqual([0, 1, 2, 3]);
}, 600_000);
