import {strToU8} from 'fflate';

import {eventually} from '../../support/eventually.ts';
import {App} from '../support.ts';
import {fileOf, game, lost, storeWith} from './support.ts';

const says = (app, text) =>
  eventually(() => expect(app.labels.at(-1)).toMatch(text));

async function openApp(frontEnd = {}) {
  const files = [];
  const exportData = async (name, file) => files.push(file) && name;
  const app = await App.open({frontEnd: {exportData, ...frontEnd}});
  return Object.assign(app, {files});
}

test('a file that is opened as a replay is imported, and its game goes on', async () => {
  const saved = game('b', {seed: 2});
  const bytes = await fileOf(await storeWith([lost('a'), saved]));
  const app = await openApp();
  app.send('openReplay', {bytes});
  await says(app, 'Added 2 games and 1 record.');
  app.send('openReplay', {bytes: strToU8('hello')});
  await says(app, 'not a BrickGame export');
  app.tap('Escape');
  await app.choose('Continue');
  expect(app.figure('score')).toBe(`${saved.score}`);
});

test('two taps on Export make one file', async () => {
  const app = await openApp();
  await app.choose('Settings', 'Export or import your data');
  await eventually(() => app.row('Export to a file'));
  app.send('choose', {id: 'export'});
  app.send('choose', {id: 'export'});
  await says(app, /as brickgame-2026-01-1\d.zip$/);
  expect(app.files).toHaveLength(1);
});

test('leaving before anything is written adds nothing', async () => {
  let arrive;
  const readData = () => new Promise(resolve => (arrive = resolve));
  const app = await openApp({readData});
  app.send('data', {act: 'import'});
  await eventually(() => app.write('Import from this path', 'a.zip'));
  app.tap('Escape');
  arrive(await fileOf(await storeWith([lost('a')])));
  await eventually(() => expect(app.view.notice).toMatch('You left the page'));
  expect(await app.store.game('a')).toBeUndefined();
});
