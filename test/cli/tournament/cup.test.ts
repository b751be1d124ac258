import {setImmediate} from 'node:timers/promises';

import {scheduleOf} from '../../../src/cli/tournament/cup.ts';
import {formatStandings} from '../../../src/cli/tournament/formats.ts';
import {Referee} from '../../../src/cli/tournament/referee.ts';
import {runGames} from '../../../src/cli/tournament/runner.ts';
import {standingsOf} from '../../../src/cli/tournament/standings.ts';
import {MAX_SEED} from '../../../src/games/core/random.ts';

function cupOf(names: string | string[], terms = {}) {
  const entrants = [...names].map(name => ({name}));
  const usual = {ranking: 'matches', seed: 7, games: 1, maxMinutes: 1};
  return {...usual, entrants, ...terms};
}

const CRASH = {reason: 'crashed', output: '', isLate: false, isAtOnce: false};
const LATE = {...CRASH, isLate: true};
const HANG = {...LATE, isAtOnce: true};

function resultOf(seats, ending, faults = seats.map(() => null)) {
  const usual = {isOver: true, winner: null, scores: [0, 0], progress: 0};
  return {seats, faults, ending: {...usual, ...ending}};
}

describe('the schedule', () => {
  test('has every pair in both seatings on each seed', () => {
    const cup = cupOf('abcd', {games: 2, seed: MAX_SEED});
    const games = scheduleOf(cup).map(
      ({seed, seats}) => `${seed}:${seats.join('')}`,
    );
    const pairs = '01 02 03 10 12 13 20 21 23 30 31 32'.split(' ');
    expect(games.sort()).toEqual(
      [0, MAX_SEED].flatMap(seed => pairs.map(pair => `${seed}:${pair}`)),
    );
  });

  test('gives everybody the same seeds in a mode for one', () => {
    const games = scheduleOf(cupOf('ab', {ranking: 'points', games: 2}));
    expect(games.map(({seed, seats}) => `${seed}:${seats}`).join(' ')).toBe(
      '7:0 7:1 8:0 8:1',
    );
  });
});

describe('the standings', () => {
  test.each([
    ['a win', {winner: 1}, undefined, [0, 1]],
    ['a draw, whatever the scores', {scores: [3, 1]}, undefined, [0.5, 0.5]],
    ['a lead at the bound', {isOver: false, scores: [2, 1]}, undefined, [1, 0]],
    ['level at the bound', {isOver: false}, undefined, [0.5, 0.5]],
    ['a broken winner', {winner: 0}, [CRASH, null], [0, 1]],
    ['two broken bots', {winner: 1}, [CRASH, CRASH], [0, 0]],
  ])('count %s', (_, ending, faults, points) => {
    const table = standingsOf(cupOf('ab'), [resultOf([0, 1], ending, faults)]);
    expect(
      ['a', 'b'].map(name => table.find(row => row.name === name).points),
    ).toEqual(points);
  });

  test('rank by the mean, where a broken game is 0, and equals share a place', () => {
    const scored = (entrant, score, fault = null) =>
      resultOf([entrant], {scores: [score]}, [fault]);
    const table = standingsOf(cupOf('abc', {ranking: 'points'}), [
      ...[scored(0, 9), scored(0, 99, CRASH), scored(0, 0)],
      ...[2, 4, 6].map(score => scored(1, score)),
      ...[4, 4, 4].map(score => scored(2, score)),
    ]);
    expect(table).toMatchObject([
      {place: 1, name: 'b', mean: 4, spread: 2},
      {place: 1, name: 'c', mean: 4, spread: 0},
      {place: 3, name: 'a', mean: 3, broken: 1, error: 'crashed'},
    ]);
  });

  test('count an unfinished race as the limit, and then by how far it came', () => {
    const table = standingsOf(cupOf('abcd', {ranking: 'time'}), [
      resultOf([0], {time: 5, progress: 0.1}),
      resultOf([1], {time: 9, progress: 0.6}),
      resultOf([2], {time: 50_000, winner: 0}),
      resultOf([3], {time: 40_000, winner: 0}),
    ]);
    expect(table.map(({name, mean}) => `${name} ${mean}`).join()).toBe(
      'd 40000,c 50000,b 60000,a 60000',
    );
  });

  test('give a spreadsheet no formula', () => {
    const standings = standingsOf(cupOf(['=1+1', 'a,"b']), [
      resultOf([0, 1], {winner: 0}),
    ]);
    expect(formatStandings({ranking: 'matches', standings}, {csv: true})).toBe(
      'place,name,games,points,won,drawn,lost,broken,error\n' +
        "1,'=1+1,1,1,1,0,0,0,\n" +
        '2,"a,""b",1,0,0,0,1,0,\n',
    );
  });
});

describe('running the games', () => {
  /** `faultOf` is given an entrant, its game, and the games beside that one. */
  async function run(cup, cores, faultOf, {stored = [], servers = []} = {}) {
    const referee = new Referee(cup.entrants.length);
    for (const result of stored) referee.hear(result);
    const [results, played, running] = [[...stored], [], new Map()];
    async function player(fixture) {
      const beside = [...running.keys()];
      for (const others of running.values()) others.push(fixture);
      running.set(fixture, beside);
      played.push(fixture);
      for (let turn = (fixture.game * 7) % 5; turn >= 0; turn--) {
        await setImmediate();
      }
      running.delete(fixture);
      const faults = fixture.seats.map(
        entrant => faultOf(entrant, fixture, beside) || null,
      );
      const winner = Number(fixture.seats[1] > fixture.seats[0]);
      return {
        result: {...fixture, ...resultOf(fixture.seats, {winner}, faults)},
      };
    }
    const fixtures = scheduleOf(cup).slice(stored.length);
    const onPlayed = ({result}) => results.push(result);
    await runGames(
      {fixtures, referee, servers, onPlayed},
      Array(cores).fill(player),
    );
    const gamesOf = entrant =>
      played.filter(({seats}) => seats.includes(entrant)).length;
    return {results, gamesOf, standings: standingsOf(cup, results)};
  }

  const cup = cupOf('abcdef', {games: 10});

  test.each([
    ['hangs at once', HANG, 2],
    ['hangs later', LATE, 10],
    ['crashes later', CRASH, 100],
  ])(
    'a bot that %s loses all, and plays few if it is slow',
    async (_, fault, games) => {
      const {standings, gamesOf} = await run(cup, 1, bot => bot === 5 && fault);
      expect(standings[5]).toMatchObject({name: 'f', lost: 100, broken: 100});
      expect(gamesOf(5)).toBe(games);
    },
  );

  test('neither the cores nor a stop changes a result', async () => {
    const faultOf = (bot, {game}) =>
      (bot === 1 && game % 3 === 0 && LATE) || (bot === 4 && game > 40 && HANG);
    const {results} = await run(cup, 1, faultOf);
    expect(results.some(({ending}) => !ending)).toBe(true);
    for (const [cores, stop] of [
      [8, 0],
      [3, 44],
      [2, 150],
    ]) {
      const stored = results.slice(0, stop);
      expect((await run(cup, cores, faultOf, {stored})).results).toEqual(
        results,
      );
    }
  });

  test('a bot that is late only beside other games loses none by that', async () => {
    const faultOf = (bot, _, beside) => bot === 5 && beside.length > 0 && LATE;
    const {standings, gamesOf} = await run(cup, 4, faultOf);
    expect(standings[0]).toMatchObject({name: 'f', won: 100});
    expect(gamesOf(5)).toBeGreaterThan(100);
  });

  test('a server has one game at a time, while other games run', async () => {
    const usesServer = ({seats}) => seats.includes(0) || seats.includes(1);
    const pairs = [];
    const note = (_, fixture, beside) =>
      void pairs.push(...beside.map(other => [fixture, other]));
    await run(cup, 4, note, {servers: ['host:1', 'host:1']});
    expect(pairs.some(pair => pair.some(usesServer))).toBe(true);
    expect(pairs.filter(pair => pair.every(usesServer))).toEqual([]);
  });
});
