import {UserAction} from '../../../src/games/core/actions.ts';
import type {Scene} from '../../../src/games/core/scene.ts';
import {ServerClock} from '../../../src/online/match/server_clock.ts';
import {VirtualTime} from '../../support/virtual_room.ts';
import {begin, replayOf} from '../support.ts';

const {Left, Right, Up, Down} = UserAction;

/** Drives a match as a session does: on news, and when it says. */
function follow({match, clock}: ReturnType<typeof begin>['players'][0]) {
  const scenes: Scene[] = [];
  let cancel = () => {};
  function look() {
    cancel();
    scenes.push(match.look());
    const wait = match.untilChange();
    if (wait < Infinity) cancel = clock.after(Math.ceil(wait), look);
  }
  match.listen(look);
  look();
  return scenes;
}

function playing(...args: Parameters<typeof begin>) {
  const table = begin(...args);
  const {match} = table.players[0];
  const runTo = (time: number) => {
    match.look();
    table.time.run(time - match.time);
  };
  runTo(100);
  return {...table, runTo};
}

function edgesOf({inputs}: {inputs: ReadonlyArray<{edge: string}>}) {
  return inputs.map(({edge}) => edge);
}

test('a match counts 3, 2, 1, and takes a button held meanwhile', () => {
  const {time, players} = begin('tetris-versus');
  const [{match}] = players;
  match.hold([Left]);
  const counts = [];
  while (match.look().status === 'ready') {
    counts.push(match.countdown);
    time.run(match.untilChange() + 20);
  }
  expect(counts).toEqual([3, 2, 1]);
  time.run(1000);
  expect(match.recording().inputs).toMatchObject([
    {action: Left, edge: 'hold'},
  ]);
});

test('a key acts at once, keeps its time, and sounds once', () => {
  const {time, players} = playing('tetris-versus');
  const scenes = follow(players[0]);
  const [{match}, rival] = players;
  match.hold([Down]);
  const pressedAt = match.time;
  expect(match.look().players[0].stats.pieces).toBe(1);
  // The rival's earlier key comes later, and renumbers the events.
  rival.match.hold([Down]);
  time.run(1000);
  expect(match.recording().inputs).toContainEqual(
    expect.objectContaining({player: 0, time: pressedAt}),
  );
  expect(scenes.at(-1)!.events).toEqual([
    {serial: 1, kind: 'drop', player: 0},
    {serial: 2, kind: 'drop', player: 1},
  ]);
});

test('a death that a late turn undoes is never shown', () => {
  const unsteered = playing('snake-duel');
  unsteered.finish();
  const crashAt = unsteered.players[0].match.recording().time;

  const {players, runTo, enter} = playing('snake-duel', {}, {roundTrip: 200});
  const eve = enter('Eve', {roundTrip: 200}, true);
  const watched = eve.room.match!;
  const scenes = follow({...eve, match: watched});
  runTo(crashAt - 40);
  for (const {match} of players) match.hold([match.seat ? Up : Down]);
  runTo(crashAt + 20);
  const {prediction} = watched;
  expect(prediction.isInDoubt(crashAt)).toBe(true);
  // A player takes it that the rival swerves, and so plays on.
  expect(players[0].match.prediction.isInDoubt(crashAt)).toBe(false);
  runTo(crashAt + 200);
  expect(prediction.isInDoubt(crashAt + 200)).toBe(false);
  for (const {status, result, events, fields, players} of scenes) {
    expect([status, result, fields[0].marks]).toEqual([
      'playing',
      undefined,
      [],
    ]);
    expect(players.map(({stats}) => stats.lives)).toEqual([1, 1]);
    expect(events.map(({kind}) => kind)).not.toContain('crash');
  }
});

test('a forfeit ends a match for two, and cheers whoever stayed', () => {
  const {players, time} = playing('tetris-versus');
  const scenes = follow(players[1]);
  players[0].room.leave();
  time.run(1000);
  expect(scenes.at(-1)!.result).toEqual({reason: 'forfeit', winner: 1});
  expect(scenes.at(-1)!.events.at(-1)!.kind).toBe('win');
  expect(players[1].match.untilChange()).toBe(Infinity);
  expect(replayOf(players[1].match)).toContain('+Q');
});

test('inputs lost in a cut are sent again, and taken once', () => {
  const {players, time} = playing('tetris-versus');
  const [{match, path, room}, rival] = players;
  path.cut(1000, true);
  for (let taps = 0; taps < 50; taps++) {
    match.hold([taps % 2 ? Left : Right]);
    match.hold([]);
  }
  time.run(8000);
  expect(room.link.state).toBe('connected');
  expect(room.match).toBe(match);
  expect(rival.match.recording().inputs).toHaveLength(100);
});

test('a drop releases the keys, and after 15 s is a forfeit', () => {
  const {players, time} = playing('tetris-versus');
  const [{match, path, room}, rival] = players;
  match.hold([Left]);
  time.run(500);
  path.cut(60_000);
  time.run(14_900);
  expect(room.link.state).toBe('reconnecting');
  match.hold([Down]);
  expect(match.look().players[0].stats.time).toBeLessThan(3000);
  expect(rival.room.state.seats[0]).toMatchObject({away: true});
  expect(edgesOf(rival.match.recording())).toEqual(['press', 'release']);
  time.run(2000);
  expect(rival.match.look().result).toEqual({reason: 'forfeit', winner: 1});
  time.run(46_000);
  expect([room.link.state, room.state.seat]).toEqual(['connected', 0]);
  expect(match.recording()).toEqual(rival.match.recording());
});

test('a time in the future becomes now, and a sealed one the seal', () => {
  const {players, time, runTo} = playing('tetris-versus', {}, {});
  const [{match, path}, rival] = players;
  const send = (from: number, stroke: unknown) =>
    path.send({type: 'inputs', match: match.id, from, inputs: [stroke]});
  runTo(1000);
  send(0, [0, Left, 'press']);
  send(1, [1e9, Left, 'release']);
  time.run(1000);
  const [early, late] = rival.match.recording().inputs;
  expect(early.time).toBeGreaterThanOrEqual(700);
  expect(Math.abs(late.time - 1000)).toBeLessThan(3);
});

test('the clock trusts the quickest ping, until the machine has slept', () => {
  const time = new VirtualTime();
  const clock = new ServerClock(time);
  const ping = (up: number, down: number, offset: number) => {
    const sent = time.now();
    time.run(up + down);
    clock.learn(sent, sent + up + offset);
    return clock.now() - time.now();
  };
  expect(ping(300, 20, 5000)).toBe(5140);
  expect(ping(20, 20, 5000)).toBe(5000);
  expect(ping(20, 400, 5000)).toBe(5000);
  expect(ping(50, 50, 9000)).toBe(9000);
});
