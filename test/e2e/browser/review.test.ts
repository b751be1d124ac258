import {serve} from '../server/command.ts';
import {figure, onPlainHttp, openTab, phone} from './phone.ts';

test('by touch on plain HTTP, a lost game is reviewed on a worker and tried again', async () => {
  const {url} = await serve();
  const context = await phone(320, 500);
  const page = await openTab(context, `${onPlainHttp(url)}/play/`);
  await page.row('new').tap();
  await page.push('left');
  await page.row('review').waitFor();
  expect(page.workers()).toEqual([]);

  await context.route('**/coach-*.js', route => route.abort());
  await page.row('review').tap();
  await page.getByText('could not be loaded').first().waitFor();
  await context.unrouteAll();
  await page.row('reviewAgain').tap();
  await page.locator('.lines', {hasText: 'Runs into the wall'}).waitFor();
  expect(await figure(page, 'accuracy')).toMatch(/^\d+$/);

  await page.locator('.graph div').first().tap();
  await page
    .getByText(/^Move 1 of/)
    .first()
    .waitFor();
  await page.locator('.graph [data-mark=mistake]').tap();
  await page.locator('.verdict', {hasText: 'Blunder'}).waitFor();
  await page.row('retry').tap();
  await page.locator('.remark', {hasText: 'Practice'}).waitFor();
});
