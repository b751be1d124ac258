import {Cell} from '../../src/games/index.ts';
import {App} from './support.ts';

describe('pausing', () => {
  test.each(['KeyP', 'Escape', 'Button:pause', 'Pad1:Start', 'Pad1:Back'])(
    '%s pauses, and then no timer runs',
    async key => {
      const app = await App.play('snake');
      app.tap(key);
      expect(app.panel.kind).toBe('paused');
      expect(app.clock.timers).toEqual([]);
    },
  );

  test('a 3-2-1 comes before resuming, outside game time', async () => {
    const app = await App.play('snake');
    app.wait(300);
    const {y} = app.head;
    app.tap('KeyP', 'KeyP');
    const counts = [0, 1, 2].map(() => {
      const {countdown} = app.view.display;
      app.wait(600);
      return countdown;
    });
    expect(counts).toEqual([3, 2, 1]);
    app.wait(49);
    expect(app.head.y).toBe(y);
    app.wait(1);
    expect(app.head.y).toBe(y - 1);
  });

  test('Esc during the 3-2-1 pauses again, and once more is the menu', async () => {
    const app = await App.play('snake');
    app.wait(400);
    app.tap('Escape', 'Enter', 'Escape');
    expect([app.panel.kind, app.clock.timers]).toEqual(['paused', []]);
    app.tap('Escape');
    expect([app.panel.kind, app.labels[0]]).toEqual(['menu', 'Continue']);
  });

  test('an arrow while paused leaves the heading as it was', async () => {
    const app = await App.play('snake');
    const {x, y} = app.head;
    app.tap('KeyP', 'ArrowLeft', 'Enter', 'Enter');
    app.wait(350);
    expect(app.head).toEqual({x, y: y - 1});
  });

  test.each(['before', 'during'])(
    'a key held from %s the 3-2-1 counts',
    async when => {
      const app = await App.open({
        mode: 'tetris-sprint',
        options: {pieces: 'O'},
      });
      if (when === 'before') {
        app.tap('ArrowRight');
        app.down('ArrowLeft');
      }
      app.tap('Enter');
      if (when === 'during') app.down('ArrowLeft');
      app.wait(1800 + 600);
      const ghost = app.view.display.fields[0].marks.filter(
        ({kind}) => kind === 'ghost',
      );
      expect(Math.min(...ghost.map(({x}) => x))).toBe(0);
    },
  );
});

describe('keys', () => {
  test('losing focus pauses, and no key is stuck afterwards', async () => {
    const app = await App.play('snake');
    app.down('Space');
    app.send('focus', {focused: false});
    expect([app.panel.kind, app.view.pressed]).toEqual(['paused', []]);
    app.send('focus', {focused: true});
    app.tap('Enter', 'Enter');
    const {y} = app.head;
    app.up('Space');
    app.wait(1050);
    expect(app.head.y).toBe(y - 3);
  });

  test('two keys on one action make one press and one release', async () => {
    const app = await App.play('tetris');
    app.down('ArrowLeft');
    app.down('KeyA');
    app.up('ArrowLeft');
    app.wait(20);
    app.up('KeyA');
    app.send('exportReplay');
    expect(JSON.parse(app.exported[0].text).inputs).toEqual(['+L20-L']);
  });

  test("the system's key repeat changes nothing", async () => {
    const app = await App.play('snake');
    const {y} = app.head;
    for (let i = 0; i < 35; i++) {
      app.down('ArrowUp');
      app.down('KeyH');
      app.wait(30);
    }
    expect(app.head.y).toBe(y - 3);
    expect(
      app.view.display.fields[0].marks.some(({kind}) => kind === 'hint'),
    ).toBe(true);
  });

  test('a gamepad is ignored while the window is unfocused', async () => {
    const app = await App.open();
    app.send('focus', {focused: false});
    app.tap('Pad1:Start');
    expect(app.panel.kind).toBe('menu');
  });

  test("a gamepad's B does not pause a game", async () => {
    const app = await App.play('tetris');
    app.tap('Pad1:B');
    expect(app.panel).toBeNull();
  });

  test('two gamepads steer a snake each', async () => {
    const app = await App.play('snake-duel', {options: {opponent: 'human'}});
    app.tap('Pad2:Up', 'Pad1:Down');
    app.send('exportReplay');
    expect(JSON.parse(app.exported[0].text).inputs).toEqual(['+u-u+D-D']);
  });

  test.each([
    ['KeyA', 'left'],
    ['Space', 'action'],
    ['Button:down', 'down'],
    ['KeyP', 'pause'],
    ['Enter', 'start'],
    ['Escape', 'menu'],
  ])("%s sinks the case's %s button", async (key, button) => {
    const app = await App.play('snake');
    app.down(key);
    expect(app.view.pressed).toEqual([button]);
    app.up(key);
    expect(app.view.pressed).toEqual([]);
  });

  test("the case's buttons play", async () => {
    const app = await App.play('snake');
    const {x, y} = app.head;
    app.tap('Button:left', 'Button:action');
    expect(app.head).toEqual({x: x - 1, y});
  });
});

describe('time', () => {
  test('late timers do not add up to a drift', async () => {
    const app = await App.play('snake-arena', {
      options: {wrap: true, speedup: false},
    });
    app.clock.wait(300 * 100 + 7, 7);
    expect(app.figure('steps')).toBe('100');
  });

  test('a minute frozen is not played, and makes no burst of sounds', async () => {
    const app = await App.play('snake');
    app.wait(700);
    const {y} = app.head;
    app.clock.freeze(60_000);
    app.wait(0);
    expect([app.head.y, app.sounds]).toEqual([y, []]);
    app.wait(350);
    expect(app.head.y).toBe(y - 1);
  });

  test('a machine that is always too late still gets somewhere', async () => {
    const app = await App.play('snake');
    app.clock.wait(60_000, 260);
    expect(app.panel.kind).toBe('lost');
  });

  test('a freeze is not played when a key comes before the timer', async () => {
    const app = await App.play('snake');
    const {x, y} = app.head;
    app.clock.freeze(60_000);
    app.tap('ArrowLeft');
    app.wait(350);
    expect(app.head).toEqual({x: x - 1, y});
  });
});

describe('the end of a game', () => {
  const lose = async (request = {}) => {
    const app = await App.play('tetris', request);
    while (!app.sounds.includes('loss')) {
      app.wait(150);
      app.tap('ArrowDown');
    }
    return app;
  };
  const isFull = app =>
    !app.view.display.fields[0].grid.cells.includes(Cell.Empty);

  test('a curtain fills and clears the field before the dialog', async () => {
    const app = await lose();
    let wasFull = false;
    for (; !app.panel; app.wait(10)) wasFull ||= isFull(app);
    expect([wasFull, app.panel.kind]).toEqual([true, 'lost']);
    expect(app.labels).toEqual(['Play again', 'Watch replay', 'Menu']);
    expect(app.view.announcement).toMatch(/^Game over\. No room/);
    expect(app.clock.timers).toEqual([]);
  });

  test('with reduced motion the field stays still', async () => {
    const app = await App.play('snake');
    app.send('reducedMotion', {reduced: true});
    while (!app.sounds.includes('loss')) app.wait(10);
    const {picture} = app;
    await app.runOut();
    expect(app.picture).toBe(picture);
  });

  test("the game's own keys skip the curtain, and restart nothing", async () => {
    const app = await lose();
    app.tap('Space');
    expect(app.panel).toBeNull();
    for (let i = 0; i < 6; i++) {
      app.wait(150);
      app.tap('ArrowDown', 'Space', 'Pad1:A');
    }
    for (let press = 0; press < 20; press++) {
      app.wait(700);
      app.tap('Space');
    }
    expect(app.panel).toMatchObject({kind: 'lost', cursor: 'again'});
  });

  test.each(['Enter', 'KeyR', 'Button:start'])(
    '%s plays again at once',
    async key => {
      const app = await lose();
      app.wait(300);
      app.tap(key);
      expect([app.panel, app.figure('time')]).toEqual([null, '0:00']);
      expect(
        app.view.display.fields[0].grid.cells.filter(Boolean),
      ).toHaveLength(4);
    },
  );

  test.each(['Pad1:Start', 'KeyR'])(
    '%s, a moment too late, restarts nothing',
    async key => {
      const app = await lose();
      app.tap(key);
      app.wait(2000);
      expect(app.panel.kind).toBe('lost');
    },
  );

  test('the terminal is given the result to print', async () => {
    const app = await lose({kind: 'terminal'});
    const {summary, unsaved} = await app.controller.close();
    expect(summary.slice(0, 4)).toEqual([
      'Tetris: Game over',
      'No room for the next piece.',
      'Score: 0',
      'Lines: 0',
    ]);
    expect(unsaved).toBeUndefined();
  });
});

describe('assistance', () => {
  test.each([
    ['KeyH', 'Assisted'],
    ['KeyG', 'Autopilot'],
  ])('after %s the game is marked, and sets no record', async (key, remark) => {
    const app = await App.play('snake');
    app.tap(key);
    expect(app.view.display.remark).toBe(remark);
    app.tap(key);
    expect(app.playWell('snake', {time: 20_000}).score).toBeGreaterThan(0);
    await app.runOut();
    expect(app.panel.lines).toContain('Assisted, so it sets no record.');
    expect((await app.store.overview()).records).toEqual([]);
  });

  test('the autopilot plays on until it is taken back', async () => {
    const app = await App.play('snake');
    app.tap('KeyG');
    app.wait(60_000);
    expect(Number(app.figure('score'))).toBeGreaterThan(5);
    app.tap('KeyG');
    await app.runOut();
    expect(app.panel.kind).toBe('lost');
  });
});

test('a screen reader hears the score, but not every point', async () => {
  const app = await App.play('snake');
  app.changes.length = 0;
  const {score} = app.playWell('snake', {time: 120_000});
  const spoken = app.changes.flatMap(({announcement}) => announcement ?? []);
  expect(spoken.at(-1)).toMatch(/^Score \d+, level \d+$/);
  expect(spoken.length).toBeLessThan(score);
});
