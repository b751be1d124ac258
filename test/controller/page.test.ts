import {App} from './support.ts';

const server = 'http://scores.test';

function openPage(request = {}) {
  return App.open({kind: 'page', frontEnd: {exit: undefined}, ...request});
}

test('a page cannot exit, or take another server', async () => {
  const app = await openPage({server});
  await app.choose('More');
  expect([app.view.notice, app.labels.at(-1)]).toEqual([null, 'Help']);
  await app.choose('Settings');
  expect(app.labels).toContain('Nickname');
  expect(app.labels).not.toContain('Address');
  app.tap('Escape');
  await app.choose('New game');
  app.tap('KeyP');
  expect([app.panel.kind, app.labels.includes('Exit')]).toEqual([
    'paused',
    false,
  ]);
});

test('a score waits for the nickname that its result asks for', async () => {
  const submit = jest.fn(async () => ({state: 'sent', place: 2}));
  const findPlayer = async () => ({nickname: 'Ann'});
  const app = await openPage({
    server,
    ports: {scoreServer: {submit, findPlayer}},
  });
  await app.choose('Settings', 'Reset all settings', 'Reset');
  app.tap('Escape');
  await app.choose('New game');
  app.playWell('snake', {time: 10_000});
  await app.runOut();
  expect(submit).not.toHaveBeenCalled();
  expect(app.panel.lines.at(-1)).toMatch(/^Add a nickname/);

  app.write('Nickname', 'Ann');
  await app.settle();
  expect(submit.mock.calls).toEqual([
    [server, 'Ann', expect.any(String), expect.stringMatching(/^\d{18}$/)],
  ]);
  expect(app.panel.lines.join()).not.toMatch(/Add a nickname/);
});
