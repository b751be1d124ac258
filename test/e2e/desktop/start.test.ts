import {App} from './app.ts';

afterAll(App.closeAll);

test('a launch that asks to start opens on its game, with its options', async () => {
  const app = await App.open({
    mode: 'tetris',
    options: {level: 4},
    start: true,
  });
  await app.seesPlay();
  await app.seesFigure('level', 4);
});
