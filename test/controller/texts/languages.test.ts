import {App} from '../support.ts';

jest.mock('../../../src/controller/texts/zh/index.ts', () => {
  throw new TypeError('Failed to fetch');
});

test('a language that is not loaded yet takes over every text when it comes', async () => {
  const app = await App.open();
  app.controller.open({language: 'ru'});
  await app.settle();
  const {look, captions, buttons} = app.view;
  expect([look.language, captions.back]).toEqual(['ru', 'Назад']);
  expect(buttons.find(({name}) => name === 'menu').label).toMatch(/[а-я]/);
});

test('a language that cannot be fetched leaves the last one, and says so once', async () => {
  const app = await App.open();
  app.controller.open({language: 'zh'});
  await app.settle();
  expect(app.view.look.language).toBe('en');
  expect(app.view.notice).toMatch(/could not be fetched/);
  app.controller.send({type: 'dismiss'});
  await app.settle();
  expect(app.view.notice).toBeNull();
});
