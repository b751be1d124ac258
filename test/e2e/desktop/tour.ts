import type {App} from './app.ts';

/** Their markup differs. browser/dialogs.test.ts measures every mode. */
const MODES = ['snake-stages', 'snake-duel', 'tetris-marathon'];

async function* turnPages(app: App, name: string): AsyncGenerator<string> {
  const pager = app.page.locator('.page .pager');
  const count = Number(await pager.getAttribute('data-count'));
  for (let turn = 0; turn < count; turn++) {
    const label = await app.page.locator('.pager h2').textContent();
    yield `${name}: ${label}`;
    await app.press('Right');
    await app.sees(`.pager h2:not(:text-is("${label}"))`);
  }
}

async function* games(app: App): AsyncGenerator<string> {
  for (const id of MODES) {
    await app.menu(id);
    await app.seesMenu(id);
    yield `menu: ${id}`;
    await app.choose('more');
    await app.choose('options');
    await app.sees('[data-row="keys"]');
    yield `options: ${id}`;
    await app.start();
    await app.press('g');
    await app.sees('.remark, .badge');
    yield `game: ${id}`;
  }
  await app.press('p');
  await app.seesDialog('paused');
  yield 'paused';
  await app.press('Escape');
  await app.sees('[data-row="continue"]');
  yield 'continue';
  await app.choose('games');
  await app.sees('.tile');
  yield 'games';
  await app.choose('snake-stages');
  await app.choose('more');
  yield 'more';
  await app.choose('stages');
  await app.sees('.tile[aria-disabled="true"]');
  yield 'stages';
  await app.choose('1');
  await app.seesDialog('question');
  yield 'question: replace';
  await app.choose('new');
  await app.sees('.headline');
  yield 'waiting';
}

async function* endings(app: App): AsyncGenerator<string> {
  await app.menu('snake-duel');
  await app.choose('new');
  await app.seesDialog('question');
  yield 'question: opponent';
  await app.press('Escape');
  await app.sees('.menu');
  await app.begin();
  yield 'countdown';
  await app.press('Return');
  await app.seesResult();
  yield 'duel';
  await app.loseMarathon();
  await app.sees('.dialog [data-row="nickname"]');
  // A medal would take minutes of play.
  const medals = {count: 1, label: 'Bronze'};
  await app.show({'panel.kind': 'record', 'panel.medals': medals});
  await app.sees('.dialog[data-kind="record"] .medals');
  yield 'record';
  // A chart takes two games.
  await app.loseMarathon();
  yield 'lost';
  await app.choose('replay');
  await app.sees('.timeline');
  yield 'replay';
  await app.menu('scores');
  await app.sees('.chart');
  yield 'scores';
  await app.page.locator('tbody tr').first().click();
  await app.sees('[data-row="export"]');
  yield 'entry';
}

async function* pages(app: App): AsyncGenerator<string> {
  await app.menu('settings');
  await app.sees('[data-row="theme"]');
  yield 'settings';
  await app.choose('server');
  await app.page.locator('input').fill('not an address');
  yield 'typing';
  await app.press('Return');
  await app.sees('.notice');
  yield 'notice';
  await app.page.locator('.notice button').click();
  await app.choose('keys');
  yield* turnPages(app, 'keys');
  await app.menu('help');
  await app.sees('.row.text');
  yield* turnPages(app, 'help');
  await app.menu('about');
  await app.sees('.page:not(:has(.pager))');
  yield 'about';
}

/** Visits every screen, and stops at each. Those of a kind are `kind: which`. */
export async function* tour(app: App): AsyncGenerator<string> {
  yield* games(app);
  yield* endings(app);
  yield* pages(app);
}
