import {eventually} from '../../support/eventually.ts';
import {serve} from '../server/command.ts';
import {onPlainHttp, openTab, phone} from './phone.ts';

test('the last line of a page is lit at its end, however nearly it fits', async () => {
  const {url} = await serve();
  const page = await openTab(await phone(), `${onPlainHttp(url)}/play/`);
  await page.row('games').tap();
  const last = page.locator('.tile').last();
  for (let height = 500; height <= 560; height += 4) {
    await page.setViewportSize({width: 320, height});
    await eventually(async () => {
      const opacity = await last.evaluate(async tile => {
        tile.closest('.scroller').scrollBy(0, 1000);
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        return getComputedStyle(tile).opacity;
      });
      expect([height, opacity]).toEqual([height, '1']);
    });
  }
});
