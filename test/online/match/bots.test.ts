import {playAsBot} from '../../../src/online/match/bot_player.ts';
import {letPass, testBot} from '../../support/live_bots.ts';
import {virtualRoom} from '../../support/virtual_room.ts';
import {begin, replayOf} from '../support.ts';

test.each([
  ['snake-duel', {}],
  ['tetris-versus', {wins: 1}],
])('in %s a far bot beats one who does nothing', async (mode, options) => {
  const {players, time} = begin(mode, options);
  const {match, clock} = players[1];
  const told = [];
  const tell = (...what) => told.push(what);
  const reports = {note: tell, fault: tell};
  const stop = playAsBot(match, clock, testBot('ada'), reports);
  const isOver = () => players.every(({match}) => match.prediction.isOver);
  await letPass(600_000, ms => time.run(ms), isOver);
  stop();
  expect([match.look().result.winner, told]).toEqual([1, []]);
  expect(match.recording().inputs.length).toBeGreaterThan(0);
  expect(replayOf(match)).toBe(replayOf(players[0].match));
});

test("a room shows which seats are programs'", () => {
  const {enter, time} = virtualRoom({mode: 'snake-duel', options: {}});
  const {room} = enter('Ann');
  enter({type: 'join', name: 'ada', program: true, code: '', as: 'player'});
  time.run(100);
  expect(room.state.seats.map(({program}) => program)).toEqual([
    undefined,
    true,
  ]);
});
