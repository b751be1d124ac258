import {parseReplay} from '../../../src/games/replay_file.ts';
import {virtualRoom} from '../../support/virtual_room.ts';
import {App} from '../support.ts';

const sides = app => app.view.display.sides.map(({name}) => name);

test("a match's replay names its players from the result, from Scores and from a file", async () => {
  const options = {players: 3, opponent3: 'easy', wins: 1};
  const {time, enter} = virtualRoom({mode: 'tetris-versus', options});
  const {room, clock} = enter('Ann');
  const rival = enter('Маша').room;
  const app = await App.open({
    server: 'http://rooms.test',
    nickname: 'Ann',
    mode: 'tetris-versus',
    ports: {clock, online: {make: async () => ({room})}},
  });
  app.wait = span => time.run(span);
  await app.choose('Online', 'Make a room', 'I am ready');
  rival.ready({});
  time.run(5000, () => room.match !== undefined);
  await app.settle();
  while (!app.panel) {
    app.tap('Space');
    app.wait(500);
    await app.settle();
  }
  const names = ['Ann', 'Маша', 'Level 1'];
  await app.choose('Watch replay');
  expect(sides(app)).toEqual(names);
  app.tap('KeyE');
  const [{text}] = app.exported;
  expect(parseReplay(text).names).toEqual(['Ann', 'Маша', '']);

  const elsewhere = await App.open();
  elsewhere.send('openReplay', {bytes: new TextEncoder().encode(text)});
  expect(sides(elsewhere)).toEqual(names);
  elsewhere.send('exportReplay');
  expect(elsewhere.exported[0].text).toBe(text);

  const later = await app.reopen({mode: 'tetris-versus', options});
  await later.choose('Scores');
  await later.choose(later.section('Recent games').rows[0].label);
  await later.choose('Watch replay');
  expect(sides(later)).toEqual(names);
});
