import {serve} from '../server/command.ts';
import {onPlainHttp, openTab, phone} from './phone.ts';

/** Plain HTTP cannot read the clipboard, so this pastes as a person would. */
async function pasted(context) {
  const tab = await context.newPage();
  await tab.setContent('<input autofocus />');
  await tab.locator('input').press('ControlOrMeta+V');
  return tab.locator('input').inputValue();
}

test('on a small phone and plain HTTP, one tap copies the link', async () => {
  const url = onPlainHttp((await serve()).url);
  const context = await phone(320, 500, {locale: 'ru'});
  const page = await openTab(context, `${url}/play/`);
  await page.row('online').tap();
  await page.row('make').tap();
  const link = await page.row('link').locator('.label').textContent();
  expect(link).toContain(`${url}/play/?room=`);
  expect(await page.row('share').count()).toBe(0);
  const room = await page.locator('.scroller').boundingBox();
  for (const id of ['ready', 'copyLink', 'qrCode', 'link', '"seat.1"']) {
    const {y, height} = await page.row(id).boundingBox();
    expect(y + height).toBeLessThanOrEqual(room.y + room.height);
  }

  await page.row('link').locator('.label').click();
  expect(await page.evaluate('`${getSelection()}`')).toBe(link);
  await page.row('copyLink').tap();
  await page.getByText('Скопировано').waitFor();
  await page.row('qrCode').tap();
  await page.getByRole('img', {name: 'QR-код'}).waitFor();
  expect(await pasted(context)).toBe(link);
});
