import {App} from './support.ts';

async function withError() {
  const app = await App.open();
  await app.choose('Settings');
  app.write('Address', 'not an address');
  return app;
}

test('an error outlasts the tap that left its box, and goes at the next', async () => {
  const app = await withError();
  app.adjust('Volume');
  expect(app.view.notice).toMatch('not an address');
  app.wait(600);
  app.adjust('Volume');
  expect(app.view.notice).toBeNull();
});

test('a reply goes with its screen', async () => {
  const app = await withError();
  app.wait(600);
  app.controller.open({mode: 'snake', start: true});
  expect(app.view.notice).toBeNull();
});

test('the newest shows first, and a warning goes by touch once it is read', async () => {
  const app = await withError();
  app.controller.notify('First');
  app.controller.notify('Second');
  const seen = [100, 5000, 5000].map(time => {
    app.wait(time);
    app.adjust('Volume');
    return app.view.notice;
  });
  expect(seen).toEqual(['Second', 'First', null]);
});

test('the call for a nickname ends when there is one', async () => {
  const app = await App.open({server: 'http://127.0.0.1:1'});
  await app.choose('Settings');
  expect(app.view.notice).toMatch('under a nickname');
  app.write('Nickname', 'Ann');
  expect(app.view.notice).toBeNull();
});
