import {writeFileSync} from 'node:fs';

import {open, scratch} from '../../node/storage/support.ts';
import {App} from '../support.ts';

async function inSettings(request = {}) {
  const app = await App.open(request);
  await app.choose('Settings');
  return app;
}

async function storing(settings) {
  const home = scratch();
  const store = open(home);
  for (const [name, text] of Object.entries(settings)) {
    await store.saveSetting(name, text);
  }
  await store.close();
  return home;
}

test('a setting applies at once, is kept, and can be reset', async () => {
  const first = await inSettings();
  first.adjust('Case');
  first.adjust('Volume', -1);
  expect(first.view.look).toMatchObject({caseColour: 'red', volume: 4});
  const app = await first.reopen();
  expect(app.view.look).toMatchObject({caseColour: 'red', volume: 4});
  await app.choose('Settings', 'Reset all settings', 'Reset');
  expect(app.view.look).toMatchObject({caseColour: 'yellow', volume: 5});
});

test('a gamepad alone can change a setting', async () => {
  const app = await App.open();
  app.tap(
    ...['Pad1:Up', 'Pad1:A', 'Pad1:Down', 'Pad1:Down', 'Pad1:A'],
    'Pad1:Down',
    'Pad1:Right',
    'Pad1:B',
  );
  expect([app.view.look.theme, app.panel.kind]).toEqual(['lcd', 'menu']);
});

test('the terminal shares the language, and is offered no looks', async () => {
  const first = await inSettings();
  first.adjust('Language', -1);
  const app = await first.reopen({kind: 'terminal'});
  await app.choose('设置');
  expect(app.panel.sections[0].rows.map(({id}) => id)).toEqual(['language']);
});

test.each([
  [{locales: ['ru_RU.UTF-8']}, 'ru'],
  [{locales: ['fr-FR', 'zh-Hans-CN']}, 'zh'],
  [{locales: ['C']}, 'en'],
  [{locales: ['ru'], language: 'zh'}, 'zh'],
])('%j speaks %s', async (request, language) => {
  expect((await App.open(request)).view.look.language).toBe(language);
});

test('flags hold for one run, and are not stored', async () => {
  const request = {mode: 'snake', options: {level: 7}, language: 'ru'};
  const app = await (await App.open(request)).reopen();
  expect([app.view.look.language, app.figure('level')]).toEqual(['en', '1']);
});

test('M mutes, and so does the native menu', async () => {
  const app = await App.play('snake');
  app.tap('KeyM');
  expect(app.view.look.muted).toBe(true);
  app.send('toggle', {setting: 'muted'});
  expect(app.view.look.muted).toBe(false);
});

test.each([
  ['volume', '99'],
  ['volume', '{not json'],
  ['theme', 'null'],
  ['language', '"tlh"'],
  ['lastMode', '"pong"'],
  ['option.snake.level', '"fast"'],
  ['keys.app.0.mute', '[7]'],
])('a damaged %s of %s falls back alone, with a notice', async (name, text) => {
  const home = await storing({[name]: text, caseColour: '"teal"'});
  const app = await App.open({home});
  expect(app.view.look).toMatchObject({
    caseColour: 'teal',
    volume: 5,
    theme: 'system',
  });
  expect(app.view.notice).toContain(`“${name}” was damaged`);
  expect((await app.reopen()).view.notice).toBeNull();
});

test('a warning outlasts the first keys, and goes once it could be read', async () => {
  const home = scratch();
  writeFileSync(home.database, 'not a database, but long enough to look at');
  const app = await App.open({home});
  app.tap('ArrowDown');
  expect(app.view.notice).toMatch(/^The records were damaged/);
  app.wait(5000);
  app.tap('ArrowDown');
  expect(app.view.notice).toBeNull();
});

describe('options', () => {
  test('those that cannot go together are refused', async () => {
    const options = {rows: 6, cols: 5, snakelen: 10};
    const app = await App.open({mode: 'snake-arena', options});
    await app.choose('Options');
    app.adjust('Rows', -1);
    expect(app.row('Rows').value).toBe('6');
    expect(app.view.notice).toMatch(/does not fit/);
    await app.choose('Standard rules', 'Reset');
    expect(app.row('Rows').value).toBe('20');
  });

  test('of stored ones that clash, one alone falls back', async () => {
    const stored = {rows: 5, cols: 5, snakelen: 13, fruits: 2};
    const home = await storing(
      Object.fromEntries(
        Object.entries(stored).map(([name, value]) => [
          `option.snake-arena.${name}`,
          `${value}`,
        ]),
      ),
    );
    const app = await App.open({home, mode: 'snake-arena'});
    expect(app.panel.lines).toContain('5 rows, 5 columns, 2 fruits');
    expect(app.view.notice).toContain('snakelen');
  });

  test('handling is shared by modes, and stored in the next replay', async () => {
    const app = await App.play('tetris-ultra');
    app.send('openPage', {page: 'settings'});
    const das = Number(app.row('Repeat delay').value);
    app.adjust('Repeat delay');
    app.tap('Escape', 'KeyR');
    app.send('exportReplay');
    expect(JSON.parse(app.exported[0].text).options.das).toBe(das + 5);
    app.controller.open({mode: 'tetris-sprint'});
    await app.choose('Options');
    expect(app.row('Repeat delay').value).toBe(`${das + 5}`);
  });
});

describe('keys', () => {
  async function rebind(app, label, key) {
    await app.choose(label);
    app.tap(key);
  }

  async function inKeys() {
    const app = await inSettings();
    await app.choose('Keys');
    return app;
  }

  test('a new key plays and shows in the hints; a removed one does neither', async () => {
    const first = await inKeys();
    await rebind(first, 'Left', 'KeyJ');
    await rebind(first, 'Left', 'ArrowLeft');
    const app = await first.reopen({kind: 'terminal'});
    app.tap('Enter', 'Enter');
    const {x, y} = app.head;
    app.tap('ArrowLeft', 'Space', 'KeyJ', 'Space');
    expect(app.head).toEqual({x: x - 1, y: y - 1});
    expect(app.hints[0]).toBe('J A: Left');
  });

  test('a key given to one control leaves the other', async () => {
    const app = await inKeys();
    await rebind(app, 'Left', 'KeyD');
    expect([app.row('Left').value, app.row('Right').value]).toEqual([
      'D ← A',
      '→',
    ]);
    expect(app.view.notice).toBe('D no longer works Right.');
  });

  test.each([
    ['Boost', 'Space', 'Boost', 'None'],
    ['Left', 'Space', 'Boost', 'Space ← A'],
    ['Left', 'KeyP', 'Pause', 'P ← A'],
  ])(
    '%s takes %s, the last key of %s, only when told twice',
    async (label, key, loser, value) => {
      const app = await inKeys();
      await rebind(app, label, key);
      expect(app.view.notice).toContain(`is the last key of ${loser}`);
      expect((await app.store.overview()).settings).toEqual({});
      app.tap(key);
      expect(app.row(label).value).toBe(value);
    },
  );

  test('a conflict that a reset brings back is shown', async () => {
    const app = await inKeys();
    await rebind(app, 'Left', 'KeyP');
    app.tap('KeyP', 'ArrowLeft');
    await app.choose('Reset these keys', 'Reset');
    expect(app.row('Pause').warning).toBe('P is also Left');
  });

  test('Ctrl can be bound, and is then a plain key in that game alone', async () => {
    const app = await inKeys();
    await app.choose('Left');
    expect(app.view.modifiers).toEqual(['Control', 'Alt', 'Meta']);
    app.tap('ControlLeft');
    app.send('openPage', {page: 'menu'});
    expect(app.view.modifiers).toEqual([]);
    app.tap('Enter');
    const {x} = app.head;
    app.tap('ControlLeft', 'Space');
    expect([app.view.modifiers, app.head.x]).toEqual([['Control'], x - 1]);
  });

  test('repeat times can be typed', async () => {
    const app = await inSettings();
    await app.choose('Repeat delay');
    expect(app.panel.editing).toBe('das');
    app.write('Repeat delay', ' ８７ ');
    expect(app.row('Repeat delay').value).toBe('87');
    for (const bad of ['9999', '', '1e2', '-1']) {
      app.write('Repeat delay', bad);
      expect([app.row('Repeat delay').value, app.view.notice]).toEqual([
        '87',
        expect.stringMatching(/^Type a whole number from/),
      ]);
    }
  });

  test('no default conflicts with another', async () => {
    const app = await inKeys();
    for (let page = 0; page < app.panel.pager.count; page++) {
      expect(app.rows.filter(({warning}) => warning)).toEqual([]);
      app.tap('ArrowRight');
    }
  });

  test.each(['Enter', 'Pad1:Back', 'Button:up', 'MetaLeft', 'F11', 'Tab'])(
    '%s cannot be bound, and the player is told why',
    async key => {
      const app = await inKeys();
      const {value} = app.row('Left');
      await rebind(app, 'Left', key);
      expect(app.row('Left').value).toBe(value);
      expect(app.view.notice).toContain('cannot be bound');
    },
  );

  test("hints and help show the keys as the player's layout prints them", async () => {
    const app = await App.play('snake');
    app.send('layout', {captions: {KeyA: 'q', KeyW: 'z'}});
    expect(app.hints).toEqual(expect.arrayContaining(['← Q: Left', '↑ Z: Up']));
    app.send('openPage', {page: 'help'});
    expect(app.row('Up').value).toBe('↑ Z');
    app.send('gamepads', {present: true});
    expect(app.row('Up').value).toBe('↑ Z Pad↑');
  });
});

describe('text', () => {
  test('is edited in its row, and an address gets its scheme', async () => {
    const app = await inSettings();
    await app.choose('Address');
    expect(app.panel.editing).toBe('server');
    expect(app.hints).toEqual(['Enter: Save', 'Esc: Cancel']);
    app.write('Address', ' example.test:8080 ');
    expect(app.panel.editing).toBeUndefined();
    expect(app.row('Address').value).toBe('http://example.test:8080');
  });

  test.each([
    ['Address', 'ftp://example.test'],
    ['Address', 'two words'],
    ['Nickname', 'a'.repeat(17)],
    ['Nickname', 'Ann\u001b[2J'],
  ])('%s refuses %j', async (label, text) => {
    const app = await inSettings();
    app.write(label, text);
    expect([app.row(label).value, app.view.notice]).toEqual([
      '',
      expect.any(String),
    ]);
  });
});
