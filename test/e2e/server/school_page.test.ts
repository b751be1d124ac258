import type {Page} from 'playwright-core';

import {openScoreboard} from '../../../src/server/scores/scoreboard.ts';
import {UNVERIFIED} from '../../../src/server/scores/tables.ts';
import {played} from '../../server/matches.ts';
import {begin, replayFile} from '../../server/samples.ts';
import {databaseOf, pupils} from '../../server/school_scores.ts';
import {eventually} from '../../support/eventually.ts';
import {accessibilityFaults, playerOn, visit} from './browser.ts';
import {serve} from './command.ts';
import {layoutFaults} from './geometry.ts';

const SPRINT = {mode: 'tetris-sprint', metric: 'time'} as const;
const WIDE = ['W'.repeat(16), '明'.repeat(16), '⸻'.repeat(16)];
const SIZES = [
  {width: 320, height: 568},
  {width: 844, height: 390},
  {width: 1280, height: 720},
];

const serveWith = (...entries: Parameters<typeof databaseOf>) =>
  serve(undefined, '--database', databaseOf(...entries));

const shows = (page: Page, rows: string, expected: string[]) =>
  eventually(async () =>
    expect(
      await page
        .locator(rows)
        .evaluateAll(all =>
          all.map(row =>
            [...row.querySelectorAll('.place, bdi')]
              .map(cell => cell.textContent)
              .join(' '),
          ),
        ),
    ).toEqual(expected),
  );

test('one of 300 finds their row, and it stays marked and true', async () => {
  const server = await serveWith([
    ...pupils(25, SPRINT),
    ...pupils(300).map(each => ({...each, best: 1})),
  ]);
  const page = await visit(server.url, {viewport: SIZES[0], hasTouch: true});
  await page.getByText('Show all 25').waitFor();
  expect(await page.locator('h3').allTextContents()).toEqual([
    'Snake',
    'Sprint',
  ]);
  await page.getByRole('searchbox').fill('nobody');
  await page.getByText('No name like that').waitFor();
  await page.getByRole('searchbox').fill('ＰＵＰＩＬ 217');
  await shows(page, 'tbody tr', ['217 Pupil 217']);
  await page.getByRole('button', {name: 'Pupil 217'}).tap();
  await page.reload();
  await shows(page, '[aria-current]', ['217 Pupil 217']);

  await page.getByText('Show all 300').tap();
  await eventually(async () =>
    expect(await page.locator('tbody tr').count()).toBe(300),
  );
  const {y} = (await page.locator('[aria-current]').boundingBox())!;
  expect(y > 60 && y < 500).toBe(true);
  await page.clock.install();
  await server.submit(replayFile('snake', {effort: 40_000}), 'Late');
  await eventually(async () => {
    await page.clock.fastForward(5000);
    expect(await page.locator('[aria-current] .place').textContent()).toBe(
      '218',
    );
  });

  await page.getByText('All tables').tap();
  await page.getByText('Not me').tap();
  await shows(page, '[aria-current]', []);

  // As the game stores a nickname.
  await page.evaluate(
    () =>
      new Promise(resolve => {
        const opening = indexedDB.open('brickgame');
        opening.onsuccess = () => {
          const tx = opening.result.transaction('settings', 'readwrite');
          tx.objectStore('settings').put({
            name: 'nickname',
            text: '"Pupil 25"',
          });
          tx.oncomplete = () => resolve(0);
        };
      }),
  );
  await page.goto(`${server.url}/?table=tetris-sprint`);
  await shows(page, '[aria-current]', ['25 Pupil 25']);
  await page.evaluate(() => scrollTo(0, 0));
  for (const viewport of [SIZES[2], {width: 1024, height: 768}]) {
    await page.setViewportSize(viewport);
    const {y, height} = (await page.locator('.whole').boundingBox())!;
    expect(y + height).toBeLessThan(viewport.height);
  }
});

test("a ladder leads to a player's live page, and on to a rival and a replay", async () => {
  const [name, rival] = ['<b>/../%&蛇', WIDE[0]];
  const matches = Array.from({length: 5}, () => played(name, rival));
  const database = databaseOf([{nickname: name, best: 7}], matches);
  const server = await serve(undefined, '--database', database);
  const page = await visit(server.url, {viewport: SIZES[0], hasTouch: true});
  const ladder = '[aria-labelledby=ladders]';
  await shows(page, `${ladder} tbody tr`, [`1 ${name}`, `2 ${rival}`]);
  await page.locator(ladder).getByRole('link', {name}).tap();
  await page.clock.install();
  await page.reload();
  await page.getByRole('heading', {name}).waitFor();
  await page.getByText('Matches: 5').waitFor();
  expect(await layoutFaults(page)).toEqual([]);

  const scoreboard = await openScoreboard(database, () => {}, 60_000);
  await scoreboard.addMatch(played(rival, name));
  await scoreboard.close();
  await eventually(async () => {
    await page.clock.fastForward(5000);
    expect(await page.getByText(': lost').count()).toBe(1);
  });
  await page.getByRole('link', {name: rival}).first().tap();
  await page.getByText('No scores under this name').waitFor();
  await page.goBack();
  await page.getByRole('link', {name: /: lost/}).tap();
  await playerOn(page).getByRole('slider').waitFor();
  expect(await page.locator('dialog h2 bdi').textContent()).toBe(
    `${rival} · ${name}`,
  );
});

test.each([
  ['en', 'light'],
  ['ru', 'dark'],
  ['zh', 'light'],
])('nothing is cut or covered (%s, %s)', async (locale, colorScheme) => {
  const server = await serveWith([
    ...pupils(300),
    ...pupils(25, {...SPRINT, ranking: 'programs'}),
    ...WIDE.flatMap(nickname => [
      {nickname, best: 999_999},
      {nickname, best: 3_700_000, ...SPRINT},
      {nickname, best: 1e14, ...UNVERIFIED},
    ]),
  ]);
  const options = {cols: 90, rows: 12, bombs: 3, fruits: 4, speedup: false};
  const {body} = await server.submit(
    replayFile('snake-arena', {options}),
    WIDE[0],
  );
  for (const name of [...WIDE, ''])
    await (await server.dial()).say(begin(name, 100, 300));
  const page = await visit(server.url, {
    locale,
    colorScheme,
    reducedMotion: 'reduce',
  });
  expect(await page.locator('html').getAttribute('lang')).toBe(locale);

  async function fits(within?: string, each?: (size: object) => unknown) {
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await eventually(async () =>
        expect([size, await layoutFaults(page, within)]).toEqual([size, []]),
      );
      await each?.(size);
    }
  }
  const isAccessible = async () => {
    // Once in each set of colours is enough.
    if (locale !== 'zh') expect(await accessibilityFaults(page)).toEqual([]);
  };

  await page.getByRole('searchbox').fill(WIDE[1]);
  await page.locator('.claims button').waitFor();
  await fits();
  await isAccessible();
  await page.locator('.claims button').click();
  await page.locator('.games canvas').first().waitFor();
  await fits();
  await isAccessible();

  await page.locator(`a[href="#replay=${body.id}"]`).click();
  await playerOn(page).getByRole('slider').waitFor();
  await fits('dialog', async size => {
    const boxes = await page
      .locator('dialog, dialog > .rubber, iframe')
      .evaluateAll(all => all.map(box => box.getBoundingClientRect().toJSON()));
    for (const {width, height} of boxes)
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    if (size === SIZES[2]) return;
    const [dialog, frame] = [boxes[0], boxes.at(-1)];
    expect(dialog).toMatchObject(size);
    expect(frame.width * frame.height).toBeGreaterThan(
      0.8 * dialog.width * dialog.height,
    );
  });
  await isAccessible();
  await page.locator('dialog > button').click();

  await page.locator('a.more').first().click();
  await page.getByText('Pupil 300').waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await fits();
});
