import {serve} from '../server/command.ts';
import {onPlainHttp, openTab, phone} from './phone.ts';

test('the score page leads to the game, and a link seats a friend, whom a reload does not unseat', async () => {
  const url = onPlainHttp((await serve()).url);
  const context = await phone(800, 600);
  const host = await context.newPage();
  const fetched: string[] = [];
  host.on('request', request => fetched.push(request.url()));
  await host.goto(url);
  await host.getByRole('img', {name: `QR code of ${url}/play/`}).waitFor();
  await host.getByRole('link', {name: 'Play in the browser'}).tap();
  await host.locator('[data-row=online]').tap();
  await host.locator('[data-row=make]').waitFor();
  expect(fetched.join()).not.toContain('enter_room');
  await host.locator('[data-row=make]').tap();
  const text = await host.getByText('?room=').first().textContent();
  const [link] = /http\S+room=\w+/.exec(text!)!;

  expect(host.url()).toBe(link);

  const friend = await openTab(await phone(), link);
  await friend.locator('.editing input').fill('Bob');
  await friend.getByText('I am ready').tap();
  await host.getByText('waiting for you: Bob').first().waitFor();
  await host.getByText('I am ready').tap();
  await Promise.all(
    [host, friend].map(page => page.locator('.playfield').first().waitFor()),
  );

  await friend.reload();
  await friend.locator('.game', {hasText: 'You'}).waitFor();
  await host.goBack();
  await host.locator('[data-row=leave]:not([aria-disabled=true])').tap();
  await friend.getByText('Guest has left').first().waitFor();
  await host.waitForURL(`${url}/play/`);
});
