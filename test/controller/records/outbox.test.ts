import {App} from '../support.ts';

const PROFILE = {server: 'http://scores.test', nickname: 'Ann'};

async function finish(app) {
  app.playWell('snake', {time: 10_000});
  await app.runOut();
}

test('a new score goes ahead of the old ones that are being sent', async () => {
  const away = async () => ({state: 'waiting', trouble: 'unreachable'});
  const offline = {...PROFILE, ports: {scoreServer: {submit: away}}};
  const first = await App.play('snake', offline);
  await finish(first);
  const [waiting] = await first.store.outbox();
  const old = await first.store.game(waiting.id);
  for (const id of 'abcde') await first.store.save({...old, ...PROFILE, id});

  const answers = [];
  const senders = [];
  const submit = (_address, nickname) => {
    senders.push(nickname);
    return new Promise(resolve => answers.push(resolve));
  };
  const app = await first.reopen({
    ...PROFILE,
    nickname: 'Bob',
    mode: 'snake',
    ports: {scoreServer: {submit}},
  });
  app.tap('Enter');
  app.skipOpening();
  await finish(app);
  while (answers.length > 0) {
    answers.shift()({state: 'sent'});
    await app.settle();
  }
  expect(senders).toEqual(['Ann', 'Bob', ...Array(5).fill('Ann')]);
  expect(await app.store.outbox()).toEqual([]);
});
