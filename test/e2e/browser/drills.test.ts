import {serve} from '../server/command.ts';
import {onPlainHttp, openTab, phone} from './phone.ts';

test('a lesson is solved by touch, and is still solved after a reload', async () => {
  const {url} = await serve();
  const page = await openTab(await phone(), `${onPlainHttp(url)}/play/`);
  const tap = async (...rows: string[]) => {
    for (const row of rows) await page.row(row).tap();
  };
  await tap('games', 'drills', 'pair', 'start');
  await page.push('action', 'up', 'up', 'right', 'action');
  await page.locator('.dialog[data-kind=won]').waitFor();
  await page.reload();
  await tap('more', 'drills');
  expect(await page.row('pair').innerText()).toContain('Solved');
});
