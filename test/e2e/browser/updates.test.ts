import {readFileSync} from 'node:fs';
import {createServer, request as forward} from 'node:http';
import {extname} from 'node:path';

import {bundleTarget} from '../../../scripts/build/bundle.ts';
import {builtPath} from '../../../src/node/paths.ts';
import {opened} from '../../node/network/support.ts';
import {eventually} from '../../support/eventually.ts';
import {serve} from '../server/command.ts';
import {onPlainHttp, openTab, phone, setHidden} from './phone.ts';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
};
const BUILD = /index\.js\?build=\w+/;

/** A real build of the page, which speaks another protocol in rooms. */
let oldFiles;
beforeAll(async () => {
  const setup = build =>
    build.onLoad({filter: /rooms.messages\.ts$/}, ({path}) => ({
      contents: readFileSync(path, 'utf8').replace('PROTOCOL = ', '$&-'),
      loader: 'ts',
    }));
  const plugins = [{name: 'old', setup}];
  oldFiles = await bundleTarget('play', {plugins});
});

/** One address, at which the `old` page gives way to the `new` server's. */
async function site() {
  const server = await serve();
  const host = {serves: 'old', url: ''};
  const {url} = await opened(
    createServer((request, reply) => {
      const {url, method, headers} = request;
      if (host.serves === 'nothing') return void request.destroy();
      const [, asked] = /^\/play\/([^?]*)/.exec(url) ?? [];
      if (host.serves === 'old' && asked !== undefined) {
        const name = asked || 'index.html';
        const file = Buffer.from(oldFiles.get(name));
        reply.setHeader('content-type', TYPES[extname(name)] ?? 'image/png');
        return void reply.end(
          name === 'index.html'
            ? `${file}`.replace('content=""', 'content=".."')
            : file,
        );
      }
      const onward = forward(server.url + url, {method, headers}, answer =>
        answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
      );
      request.pipe(onward).on('error', () => reply.destroy());
    }),
  );
  return Object.assign(host, {url});
}

async function visit(address) {
  const page = await openTab(await phone(), address);
  const visited = Object.assign(page, {reloads: 0});
  page.on('load', () => visited.reloads++);
  return visited;
}

const isControlled = page =>
  eventually(async () =>
    expect(await page.evaluate('!!navigator.serviceWorker.controller')).toBe(
      true,
    ),
  );

async function isNewAfterOneReload(page) {
  const [build] = BUILD.exec(
    readFileSync(builtPath('play', 'index.html'), 'utf8'),
  );
  await eventually(() => expect(page.reloads).toBe(1));
  await page.locator('.glass').waitFor();
  expect(await page.content()).toContain(build);
}

test.each([
  ['a missing file on plain HTTP', onPlainHttp],
  ['a refusal of its version when installed', undefined],
])('a page that asks for a room updates itself after %s', async (_, plain) => {
  const host = await site();
  const page = await visit(`${plain?.(host.url) ?? host.url}/play/`);
  if (!plain) await isControlled(page);
  await page.row('online').tap();
  host.serves = 'new';
  await page.row('make').tap();
  await isNewAfterOneReload(page);
  await page.getByText('The game has been updated.').waitFor();
  await page.row('make').waitFor();
});

test('an update waits for the menu and keeps the game, and then all works offline', async () => {
  const host = await site();
  const page = await visit(`${host.url}/play/`);
  await isControlled(page);
  await page.row('new').tap();
  await page.locator('.game').waitFor();
  await page.keyboard.press('Enter');
  host.serves = 'new';
  await setHidden(page, true);
  await page.evaluate(`void (window.changed = new Promise(resolve =>
    navigator.serviceWorker.oncontrollerchange = () => resolve()))`);
  await setHidden(page, false);
  await page.evaluate("changed.then(() => fetch('./')).then(() => 0)");
  await page.row('menu').waitFor();
  expect(page.reloads).toBe(0);
  await page.row('menu').tap();
  await isNewAfterOneReload(page);
  await page.row('continue').waitFor();

  await eventually(async () =>
    expect(
      await page.evaluate(
        "navigator.serviceWorker.getRegistration('../play').then(r => r?.active?.state)",
      ),
    ).toBe('activated'),
  );
  host.serves = 'nothing';
  await page.goto(`${host.url}/play?from=home`);
  expect(page.url()).toBe(`${host.url}/play/?from=home`);
  await page.row('more').tap();
  await page.row('settings').tap();
  await page.row('language').locator('[data-by="-1"]').tap();
  await page.locator('html[lang=zh]').waitFor();
});
