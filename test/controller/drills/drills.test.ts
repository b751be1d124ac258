import TEXTS from '../../../src/controller/texts/en/drills.json';
import {COURSE} from '../../../src/games/drills/course.ts';
import {App} from '../support.ts';
import {coached, dialog} from './support.ts';

const SPIN = ['KeyX', ...Array(20).fill('ArrowDown'), 'KeyX', 'Space'];

async function begin(name, request = {}) {
  const app = await App.open({...coached(), ...request});
  await app.choose('Drills', name, 'Start');
  return app;
}

test('a lesson is failed, tried again, solved, and remembered', async () => {
  let app = await begin('T-spin double');
  app.tap('Space');
  expect(await dialog(app)).toMatch(/^Not yet: Clear two rows with a T-spin/);
  app.tap('Enter', ...SPIN);
  expect(await dialog(app)).toBe('Solved!');
  app.tap('Enter');
  expect(app.panel.title).toBe('Build the roof');

  app = await app.reopen(coached());
  expect(await app.store.overview()).toMatchObject({
    records: [],
    unfinished: [],
  });
  expect(app.panel.pager.label).toBe('Snake');
  await app.choose('All games', 'Drills');
  const solved = app.rows.filter(({value}) => value === 'Solved');
  expect(solved.map(({label}) => label)).toEqual(['T-spin double']);
});

test('R begins again at once, and Esc shows the goal and then leaves', async () => {
  const app = await begin('Three pieces');
  app.tap('Space');
  expect(app.figure('piecesLeft')).toBe('2');
  app.tap('KeyR');
  expect(app.figure('piecesLeft')).toBe('3');
  app.tap('Escape');
  expect(app.panel.lines).toEqual([TEXTS.lesson.box.goal]);
  app.tap('Escape');
  expect(app.panel.title).toBe('Drills');
});

test('the solution plays itself, names its keys, and solves nothing', async () => {
  const app = await App.open(coached());
  await app.choose('Drills', 'T-spin double', 'Show the solution');
  app.tap('ArrowLeft', 'Space');
  app.wait(5000);
  const said = app.changes.flatMap(({display}) => display?.remark ?? []);
  expect(said.filter((each, i) => each !== said[i - 1]).slice(-5)).toEqual([
    'Solution',
    'Turn',
    'Soft drop',
    'Turn',
    'Drop',
  ]);
  expect(app.picture).toMatch(/^0{190}4{4}0{6}$/);
  await app.choose('Back');
  expect(app.row('T-spin double').value).toBe('');
});

test('a snake waits for its first key, and again after a pause', async () => {
  const app = await begin('Left or right');
  app.wait(5000);
  expect(app.head).toEqual({x: 4, y: 19});
  app.tap('ArrowRight');
  app.wait(450);
  app.tap('KeyP', 'KeyP');
  app.wait(5000);
  expect(app.head).toEqual({x: 5, y: 19});
  app.tap('ArrowUp');
  app.wait(8 * 450);
  app.tap('ArrowLeft');
  app.wait(3 * 450);
  expect(await dialog(app)).toBe('Solved!');
});

describe('finesse', () => {
  const KEYS = {
    Left: 'ArrowLeft',
    Right: 'ArrowRight',
    Turn: 'KeyX',
    'Turn back': 'KeyZ',
  };

  /** Follows the advice beside the field. `keep` is how to keep a key down. */
  function obey(app, keep) {
    const advice = app.view.display.remark.split('Use: ')[1];
    for (const key of advice.split(', ').filter(key => key !== 'Drop')) {
      const [, name, kept, times = 1] = /^(.+?)( \(.*\))?(?: ×(\d))?$/.exec(
        key,
      );
      if (kept) keep(KEYS[name]);
      else app.tap(...Array(Number(times)).fill(KEYS[name]));
    }
    app.tap('Space');
  }

  test.each(['desktop', 'terminal'])(
    'a piece comes again until the keys shown are used, on the %s',
    async kind => {
      const app = await begin('Finesse', {kind});
      const keep = key => {
        if (kind === 'terminal') return app.tap(...Array(7).fill(key));
        app.down(key);
        app.wait(500);
        app.up(key);
      };
      for (let left = 14; left > 0; left--) {
        const before = app.picture;
        app.tap('KeyX', 'KeyX', 'KeyX', 'KeyX', 'KeyX', 'KeyZ', 'Space');
        expect([app.picture, app.figure('piecesLeft')]).toEqual([
          before,
          `${left}`,
        ]);
        obey(app, keep);
      }
      expect(await dialog(app)).toMatch(/first try: 0 of 14/);
    },
  );
});

test('each topic and lesson has its texts', () => {
  expect([Object.keys(TEXTS.topic), Object.keys(TEXTS.lesson)]).toEqual([
    Object.keys(COURSE),
    Object.values(COURSE).flatMap(topic => topic.map(({id}) => id)),
  ]);
});
