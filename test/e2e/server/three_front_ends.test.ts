import {replayOf} from '../../../src/controller/records/stored_games.ts';
import {formatReplay} from '../../../src/games/core/replay_writer.ts';
import {MODES} from '../../../src/games/modes.ts';
import {open} from '../../node/storage/support.ts';
import {afterTest} from '../../support/clean_up.ts';
import {eventually} from '../../support/eventually.ts';
import {startProxy} from '../../support/proxy.ts';
import {figure, onPlainHttp, openTab, phone} from '../browser/phone.ts';
import {App} from '../desktop/app.ts';
import {KEY, Shell} from '../terminal/shell.ts';
import {serve} from './command.ts';

const MARATHON = MODES.findIndex(({id}) => id === 'tetris-marathon');

afterEach(() => App.closeAll());

async function storedMatch(folder: string) {
  const store = open({folder});
  const board = {
    mode: 'tetris-versus',
    variant: 'players=3,wins=1',
    metric: 'points',
  };
  const [{id}] = (await store.history(board)).recent;
  const game = await store.game(id);
  return {status: game.status, file: formatReplay(replayOf(game))};
}

test('the desktop app, the terminal game and a phone play one match over a slow line', async () => {
  const proxy = await startProxy((await serve()).url, {
    roundTrip: 100,
    jitter: 20,
  });
  afterTest(proxy.close);
  const app = await App.open({server: proxy.url, nickname: 'Ann'});
  await app.choose('online');
  await app.choose('make');
  await app.sees('[data-row="players"]');
  for (const [row, side, value] of [
    ['players', 1, '3'],
    ['wins', 0, '2'],
    ['wins', 0, '1'],
  ]) {
    await app.page.locator(`[data-row="${row}"] .stepper`).nth(side).click();
    await app.sees(`[data-row="${row}"][aria-valuetext="${value}"]`);
  }
  const [link, code] = /http\S+room=([A-Z]{5})/.exec(
    await app.page.locator('.page').innerText(),
  );

  const shell = new Shell();
  await shell.start(`term --server ${proxy.url} --room ${code} -u Bob`);
  await shell.sees('Bob (you)');
  const tab = await openTab(await phone(), link);
  await tab.row('ready').tap();
  await shell.press(KEY.enter, 'Not ready after all');
  await app.choose('ready');
  await app.sees('.countdown');
  await app.seesPlay();
  await shell.sees(/You[^]*Guest|Guest[^]*You/);

  proxy.cut();
  await app.press(...Array(15).fill('space'));
  await eventually(async () => {
    await tab.push('action', 'action');
    expect(
      await tab.locator('.dialog, .banners p').allInnerTexts(),
    ).toContainEqual(expect.stringMatching(/Bob wins|Round won/i));
  });
  await shell.sees('You win!');
  await app.sees('.dialog', 'Bob wins');
  await tab.locator('.dialog', {hasText: 'Bob wins'}).waitFor();

  const [desktop, terminal] = [
    await storedMatch(app.home),
    await storedMatch(shell.home),
  ];
  expect([desktop.status, terminal.status]).toEqual(['lost', 'won']);
  expect(desktop.file).toBe(terminal.file);
}, 120_000);

test('a name stays its player’s, and the card brings it to the server’s new address', async () => {
  async function type(tab, row: string, text: string) {
    await tab.row(row).tap();
    await tab.locator('.editing input').fill(text);
    await tab.keyboard.press('Enter');
  }
  async function playAsAnn(url: string, outcome: string) {
    const tab = await openTab(await phone(), `${onPlainHttp(url)}/play/`);
    await tab.begin(MARATHON);
    while (!(await tab.row('again').count())) await tab.push('action');
    await type(tab, 'nickname', 'Ann');
    await tab.locator('.dialog').getByText(outcome).waitFor();
    return tab;
  }
  const server = await serve();
  const first = await playAsAnn(server.url, 'Score sent');
  const best = Number(await figure(first, 'score'));
  await first.row('card').tap();
  await first.row('show').tap();
  const words = await first
    .getByText(/^([a-z]+ ){5}[a-z]+$/)
    .first()
    .innerText();
  await first.close();
  await server.kill('SIGTERM');

  const moved = await serve(server.home);
  const second = await playAsAnn(moved.url, 'belongs to someone else');
  const scores = async () =>
    (await moved.get('/api/scores/tetris-marathon')).scores;
  expect(await scores()).toHaveLength(1);
  await second.row('itsMe').tap();
  await type(second, 'words', words);
  await second.getByText(`Marathon: ${best}`).first().waitFor();
  await second.row('done').tap();
  await second.locator('.dialog').getByText('Score sent').waitFor();
  expect(await scores()).toHaveLength(2);
});
