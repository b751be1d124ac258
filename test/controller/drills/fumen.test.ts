import {readFumen, writeFumen} from '../../../src/games/drills/fumen.ts';
import {App} from '../support.ts';
import {coached} from './support.ts';

const FUMEN = writeFumen({board: ['###....###'], pieces: 'OI'});

test('Zen starts from a pasted link, and its position is copied', async () => {
  const copied = [];
  const copy = async text => (copied.push(text), 'copied');
  const app = await App.open({...coached(), frontEnd: {copy}});
  await app.choose('Drills', 'Fumen');
  app.write('Paste a fumen', 'v115@vh');
  expect(app.view.notice).toMatch(/cut short/);
  app.write('Paste a fumen', `https://fumen.zui.jp/?${FUMEN}`);
  expect([app.view.display.title, app.picture.slice(-10)]).toEqual([
    'Zen',
    '4440000444',
  ]);
  app.tap('Space', 'KeyP');
  await app.choose('Fumen', 'Copy this position');
  expect(copied.map(readFumen)).toEqual([
    {
      board: ['....##....', '###.##.###'],
      pieces: expect.stringMatching(/^I[IOTSZJL]{5}$/),
    },
  ]);
});
