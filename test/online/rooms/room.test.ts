import {UserAction} from '../../../src/games/core/actions.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {modeNamed} from '../../../src/games/modes.ts';
import {virtualRoom} from '../../support/virtual_room.ts';
import {begin} from '../support.ts';

function choice(id: string, options = {}) {
  const mode = modeNamed(id);
  return {mode, options: resolveOptions(mode, options)};
}

function pair(mode = 'snake-duel', limits = {}) {
  const table = virtualRoom({mode, options: {}}, 1, limits);
  const [ada, bob] = ['Ada', 'Bob'].map(name => table.enter(name).room);
  return {...table, ada, bob};
}

test('a room shows who is there, who is ready, and their delays', () => {
  const {enter, time} = virtualRoom({
    mode: 'snake-duel',
    options: {players: 4, opponent4: 'easy'},
  });
  const ada = enter('Ada\x1b[2J', {roundTrip: 80}).room;
  const bob = enter('Bob', {roundTrip: 200}).room;
  enter('Eve', {}, true);
  ada.ready({});
  time.run(2000);
  expect(bob.state).toMatchObject({
    maker: 0,
    seat: 1,
    watchers: 1,
    phase: 'waiting',
  });
  expect(bob.state.seats).toEqual([
    {kind: 'person', name: 'Ada?[2J', ready: true, delay: 80, away: false},
    {kind: 'person', name: 'Bob', ready: false, delay: 200, away: false},
    {kind: 'empty'},
    {kind: 'computer', strength: 'easy'},
  ]);
});

test('a full room turns a player away, and watchers up to its limit in', () => {
  const {knock, enter} = pair('snake-duel', {watchersPerRoom: 1});
  expect(knock('Cy').answer).toBe('full');
  expect(enter('Cy', {}, true).room.state.seat).toBeUndefined();
  expect(knock('Di', {}, true).answer).toBe('full');
});

test('only the maker chooses, and unseats nobody', () => {
  const {ada, bob, time} = pair();
  bob.ready({});
  bob.choose(choice('snake-cycles'));
  time.run(10);
  expect(bob.state.choice.mode.id).toBe('snake-duel');
  ada.choose(choice('tetris-versus', {players: 3, opponent: 'hard', wins: 1}));
  time.run(10);
  expect(bob.state.choice.options.wins).toBe(1);
  expect(bob.state.seats).toMatchObject([
    {name: 'Ada'},
    {name: 'Bob', ready: false},
    {kind: 'computer', strength: 'hard'},
  ]);
  ada.leave();
  time.run(10);
  expect(bob.state).toMatchObject({maker: 0, seat: 0});
});

test('each keeps their own handling', () => {
  const {ada, bob, time} = pair('tetris-versus');
  ada.ready({das: 50, steering: 'turns'});
  bob.ready({arr: 0, das3: 5});
  time.run(10);
  const usual = choice('tetris-versus').options;
  expect(bob.match!.setup.options).toMatchObject({
    das: 50,
    das2: usual.das,
    arr: usual.arr,
    arr2: 0,
  });
});

test('two snakes steer each in their own way', () => {
  const {ada, bob, time} = pair();
  ada.ready({});
  bob.ready({steering: 'turns'});
  time.run(3050);
  const names = [ada, bob].map(({match}) => match!.controls.players[0][0].name);
  expect(names).toEqual(['left', 'turnLeft']);
  const {match} = bob;
  const heading = () => match!.prediction.at(match!.time).describe(1).heading;
  match!.hold([UserAction.Right]);
  expect(heading()).toBe('left');
  time.run(300);
  match!.look();
  expect(heading()).toBe('up');
});

test('a rematch begins once all ask for it', () => {
  const {players, finish, time} = begin('snake-duel');
  const [ada, bob] = players.map(({room}) => room);
  finish();
  time.run(500);
  ada.ready({});
  time.run(500);
  expect(bob.state.phase).toBe('over');
  bob.ready({});
  time.run(500);
  expect(bob.state.phase).toBe('playing');
  expect(bob.match!.id).toBe(ada.match!.id);
  expect(bob.match!.id).not.toBe(players[1].match.id);
});

test('one who was cut off as the match ended still gets its result', () => {
  const {players, finish, time} = begin('snake-duel');
  players[0].path.cut(12_000);
  finish([players[1]]);
  expect(players[0].match.look().result).toBeUndefined();
  time.run(12_000);
  expect(players[0].match.recording()).toEqual(players[1].match.recording());
});

test('a room that is idle, or has no players left, closes', () => {
  const idle = pair('snake-duel', {idleTime: 60_000});
  idle.time.run(61_000);
  expect(idle.ada.link).toEqual({state: 'lost', why: 'closed'});

  const {ada, bob, enter, time} = pair();
  const eve = enter('Eve', {}, true).room;
  ada.leave();
  bob.leave();
  time.run(10);
  expect(eve.link).toEqual({state: 'lost', why: 'closed'});
});

test('a watcher who comes to a match does not put off its limit', () => {
  const {ada, bob, enter, time} = pair('tetris-versus', {matchTime: 10_000});
  for (const room of [ada, bob]) room.ready({});
  time.run(8000);
  enter('Eve', {}, true);
  time.run(4000);
  expect(ada.link).toEqual({state: 'lost', why: 'closed'});
});

test('a watcher cannot keep an idle room open', () => {
  const {ada, enter, time} = pair('snake-duel', {idleTime: 60_000});
  const eve = enter('Eve', {}, true).room;
  time.run(50_000);
  eve.sit();
  eve.rename('Evelyn');
  time.run(12_000);
  expect(ada.link).toEqual({state: 'lost', why: 'closed'});
});

test.each<[string, (match: string) => unknown[]]>([
  ['nonsense', () => [null]],
  [
    'a time that is no number',
    match => [{type: 'inputs', match, from: 0, inputs: [[NaN, 3, 'press']]}],
  ],
  [
    'a button that the mode lacks',
    match => [
      {
        type: 'inputs',
        match,
        from: 0,
        inputs: [[0, UserAction.Terminate, 'press']],
      },
    ],
  ],
  ['a flood', () => Array(1100).fill({type: 'unready'})],
])(
  'a client that sends %s is expelled, and the rest play on',
  (_, messages) => {
    const {players, time} = begin('tetris-versus', {players: 3});
    const [bad, good] = players;
    messages(bad.match.id).forEach(bad.path.send);
    time.run(5000);
    expect(bad.room.link).toEqual({state: 'lost', why: 'expelled'});
    expect(good.room.state.seats[0]).toEqual({kind: 'empty'});
    expect(good.match.look().status).toBe('playing');
    expect(good.match.look().fields[0].banners).toEqual([{key: 'hasLeft'}]);
  },
);

test.each([
  {type: 'ready', handling: {das: -1}},
  {type: 'choose', choice: {mode: 'tetris', options: {}}},
  {type: 'choose', choice: {mode: 'snake-duel', options: {players: 9}}},
])('%j expels its sender', message => {
  const {enter, time} = virtualRoom({mode: 'tetris-versus', options: {}});
  const {room, path} = enter('Ada');
  path.send(message);
  time.run(10);
  expect(room.link).toEqual({state: 'lost', why: 'expelled'});
});
