import {setImmediate} from 'node:timers/promises';

import {BotError} from '../../../src/games/bots/bot.ts';
import {playBots} from '../../../src/games/bots/play.ts';
import {formatReplay} from '../../../src/games/core/replay_writer.ts';
import {checkReplay} from '../../../src/games/index.ts';
import {MODES} from '../../../src/games/modes.ts';
import {botOf, sensible, setupOf} from './players.ts';

const SHORT = {maxPieces: 30, maxMinutes: 1};

test.each(MODES.map(({id}) => id))(
  "bots play %s, and the replay is a program's own",
  async id => {
    const setup = setupOf(id);
    const names = ['Ada', 'Bo'].slice(
      0,
      setup.mode.seats(setup.options).length,
    );
    const bots = names.map(name => botOf(sensible, name));
    const {replay, errors} = await playBots(setup, bots, SHORT);
    expect(errors.filter(Boolean)).toEqual([]);
    expect(checkReplay(formatReplay(replay))).toMatchObject({
      program: true,
      assisted: false,
      names,
    });
    bots.forEach(({calls, questions}, player) => {
      expect(calls).toEqual([`start ${player}`, 'end']);
      expect(replay.inputs.some(input => input.player === player)).toBe(true);
      expect(JSON.parse(JSON.stringify(questions[5]))).toStrictEqual(
        questions[5],
      );
      expect(questions[5]).toMatchObject({mode: id, player, turn: 5});
    });
  },
);

test.each(['snake-duel', 'tetris-versus'])(
  'in %s, all are asked at once or in turn, and who answers first changes nothing',
  async id => {
    const withSlow = async (slow, inTurn = false) => {
      let [waiting, most] = [0, 0];
      const answer = async question => {
        most = Math.max(most, ++waiting);
        await (question.player === slow ? setImmediate() : undefined);
        waiting--;
        return sensible(question);
      };
      const {replay} = await playBots(
        setupOf(id),
        [botOf(answer), botOf(answer)],
        {...SHORT, inTurn},
      );
      return {most, text: formatReplay(replay)};
    };
    const first = await withSlow(0);
    expect(first.most).toBe(2);
    expect(await withSlow(1)).toEqual(first);
    expect(await withSlow(0, true)).toEqual({...first, most: 1});
  },
);

test.each([
  [{opponent: 'easy'}, false],
  [{}, true],
])(
  'a lone bot meets the computer with %j; assisted is %s',
  async (options, assisted) => {
    const {replay} = await playBots(
      setupOf('snake-duel', options),
      [botOf()],
      SHORT,
    );
    expect(replay).toMatchObject({assisted, names: ['Ada', '']});
    expect(replay.standings.players[1].score).toBeGreaterThan(0);
  },
);

test('a game that would never end stops at its bound', async () => {
  const setup = setupOf('snake-arena', {wrap: true});
  const {replay} = await playBots(setup, [botOf(({moves}) => moves[0])], {
    maxMinutes: 1,
  });
  expect([replay.time, replay.claim.status]).toEqual([60_000, 'playing']);
});

describe('a broken bot', () => {
  const breaking = () =>
    botOf(question => {
      if (question.turn < 3) return sensible(question);
      throw new BotError('crashed', 'Traceback');
    }, 'Bo');

  test('stops a game for one', async () => {
    const bot = breaking();
    const {replay, errors} = await playBots(setupOf('tetris'), [bot]);
    expect(errors).toMatchObject([
      {message: 'crashed', output: 'Traceback', turn: 3},
    ]);
    expect(checkReplay(formatReplay(replay)).end.stats.pieces).toBe(3);
    expect(bot.calls).toEqual(['start 0', 'end']);
  });

  test.each(['snake-duel', 'snake-cycles', 'tetris-versus'])(
    'forfeits %s',
    async id => {
      const {replay} = await playBots(setupOf(id), [breaking(), botOf()]);
      expect(checkReplay(formatReplay(replay)).end.result).toEqual({
        reason: 'forfeit',
        winner: 1,
      });
    },
  );

  test('leaves two others to play on', async () => {
    const bots = [botOf(), breaking(), botOf()];
    await playBots(setupOf('tetris-versus', {players: 3}), bots, {
      maxPieces: 10,
    });
    expect(bots.map(({questions}) => questions.length)).toEqual([10, 4, 10]);
  });

  test.each(['snake-duel', 'snake-cycles', 'tetris-versus'])(
    'does not win %s because its rival broke too',
    async id => {
      const {replay, errors} = await playBots(setupOf(id), [
        breaking(),
        breaking(),
      ]);
      expect(errors.filter(Boolean)).toHaveLength(2);
      expect(checkReplay(formatReplay(replay)).end.result).toBeUndefined();
      expect(replay.standings.winner).toBeNull();
    },
  );

  test('loses without a question if it does not start', async () => {
    const bot = {
      ...botOf(),
      start: () => Promise.reject(new BotError('is missing')),
    };
    const {replay} = await playBots(setupOf('snake-duel'), [botOf(), bot]);
    expect([replay.standings.winner, bot.questions]).toEqual([0, []]);
  });

  test("is not blamed for the host's own error", async () => {
    const bot = botOf(() => Promise.reject(new TypeError('ours')));
    await expect(playBots(setupOf('snake'), [bot])).rejects.toThrow('ours');
    expect(bot.calls).toContain('end');
  });

  test.each([
    [
      'snake',
      {move: 'north'},
      'chose the move "north", but it must be "up", "right", "down" or "left"',
    ],
    [
      'snake',
      {move: null},
      'chose the move null, but it must be "up", "right", "down" or "left"',
    ],
    ['tetris', 17, 'chose the move 17, but it must be a number from 0 to 8'],
    [
      'tetris',
      {mvoe: 1},
      'answered {"mvoe":1}, but an answer looks like {"move":0}, where the move is a number from 0 to 8',
    ],
    [
      'racing',
      'up\u009b',
      'chose the move "up?", but it must be "wait", "left", "right" or "throttle"',
    ],
  ])('is told in %s what is wrong with %j', async (id, said, message) => {
    const bot = {...botOf(() => said), output: 'thinking'};
    const {errors} = await playBots(
      setupOf(id, id === 'tetris' ? {pieces: 'O'} : {}),
      [bot],
    );
    expect(errors[0]).toMatchObject({message, output: 'thinking'});
  });
});
