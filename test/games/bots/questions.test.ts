import fc from 'fast-check';

import {Decisions} from '../../../src/games/bots/decisions.ts';
import {playBots} from '../../../src/games/bots/play.ts';
import {BotSeat} from '../../../src/games/bots/seat.ts';
import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {seededRandom} from '../../../src/games/core/random.ts';
import {playThrough} from '../../../src/games/core/recording.ts';
import {Simulation} from '../../../src/games/core/simulation.ts';
import {Cell, createGame, UserAction} from '../../../src/games/index.ts';
import {MODES} from '../../../src/games/modes.ts';
import {botOf, sensible, setupOf} from './players.ts';

/** Changes all that a person cannot see of a game's state. */
function changeLuck(value, seed) {
  if (typeof value !== 'object' || !value || ArrayBuffer.isView(value)) return;
  if ('seed' in value) value.seed = seed;
  if ('random' in value) value.random = seededRandom(seed);
  if ('hole' in value) value.hole = seed % 10;
  if (Array.isArray(value.apples)) value.apples.reverse();
  if ('bag' in value && 'rules' in value) {
    const {coming} = value.bag;
    const hidden = coming.splice(value.rules.previews);
    const open = hidden.splice(0, hidden.length % 7);
    coming.push(...open.reverse(), ...hidden.reverse());
  }
  for (const part of Object.values(value)) changeLuck(part, seed);
}

test.each(MODES.map(({id}) => id))(
  'games of %s that look alike give equal questions',
  id => {
    const seeds = fc.nat(0xffffffff);
    fc.assert(
      fc.property(seeds, seeds, fc.nat(7000), (seed, other, time) => {
        const setup = setupOf(id, {seed});
        const played = LoggedGame.ready(setup);
        played.run([]);
        const decisions = Decisions.of(played);
        for (let asked; (asked = decisions.next()) && asked.time <= time;) {
          decisions.answer(sensible(asked));
        }
        const replay = played.recording();
        const inputs = replay.inputs.filter(input => input.time <= time);
        const game = playThrough({...replay, inputs, time});
        const state = structuredClone(game.state);
        changeLuck(state, other);
        const twin = new Simulation({...setup, seed: other}, state, game.time);
        expect(twin.view()).toEqual(game.view());
        const ask = each => new BotSeat(setup.mode, 0).ask(each);
        expect(ask(twin)).toEqual(ask(game));
      }),
      {numRuns: 3},
    );
  },
);

describe('a Snake question', () => {
  test('has all that is on the field', () => {
    const game = createGame('snake-arena', {seed: 1, bombs: 2});
    const {you, apples, bombs, width, height} = game.nextDecision();
    const {field, body, speed} = game.updateCurrentState();
    const at = ({x, y}) => field[y][x];
    expect([height, width]).toEqual([field.length, field[0].length]);
    expect(bombs.map(at)).toEqual([Cell.Bomb, Cell.Bomb]);
    expect(new Set(apples.map(at))).toEqual(new Set([Cell.Apple]));
    expect(you).toMatchObject({body, speed, alive: true});
    expect(at(body[0])).toBe(Cell.Head);
  });

  test.each([
    ['snake', {}],
    ['snake', {steering: 'turns'}],
    ['snake-stages', {stage: 4}],
    ['snake-arena', {wrap: true, bombs: 3}],
  ])(
    'in %s with %j says where each move leads, and whether it kills',
    (id, options) => {
      const game = createGame(id, {seed: 2, ...options});
      let question = game.nextDecision();
      while (question && question.turn < 60) {
        for (const {move, x, y, safe} of question.moves) {
          const trial = game.copy();
          trial.play(move);
          const {status, head} = trial.updateCurrentState();
          expect(status !== 'lost' && head).toEqual(safe && {x, y});
        }
        question = game.play(sensible(question));
      }
    },
  );

  test.each([
    ['down', 'up'],
    [' LEFT ', 'left'],
    [{move: {move: 'right'}}, 'right'],
  ])('takes %j to mean %s', (said, heading) => {
    const game = createGame('snake', {seed: 1});
    expect(game.nextDecision().you.heading).toBe('up');
    expect(game.play(said).you.heading).toBe(heading);
  });

  test('comes at once in live play, and its answer is void after the step', () => {
    const setup = setupOf('snake');
    const game = LoggedGame.ready(setup);
    game.run([]);
    const seat = new BotSeat(setup.mode, 0);
    expect(seat.ask(game).time).toBe(0);
    game.advance(350);
    expect([seat.answer(game, 'left'), seat.keys(game)]).toEqual([false, []]);
    expect(seat.ask(game).time).toBe(350);
  });
});

test("a handheld game's button stays down until the next answer", async () => {
  const bot = botOf(({turn}) => ['left', 'throttle', 'wait'][turn] ?? 'wait');
  const {replay} = await playBots(setupOf('racing'), [bot], {maxMinutes: 1});
  expect(
    replay.inputs.map(
      ({time, edge, action}) => `${time} ${edge} ${UserAction[action]}`,
    ),
  ).toEqual([
    '0 press Left',
    '100 release Left',
    '100 press Action',
    '200 release Action',
  ]);
  expect(bot.questions[0].field.join('')).toMatch(
    /^(?=.*P)(?=.*#)[.PE#]{200}$/,
  );
});

test("in Versus, the meter and the rival's well are those of the snapshot", () => {
  const board = [...Array(4).fill('#########.'), '.#########'];
  const game = createGame('tetris-versus', {
    seed: 1,
    board,
    pieces: 'II',
    pace: 4,
  });
  const attack = game.nextDecision().moves.find(({lines}) => lines === 4);
  game.play(attack);
  let question = game.play(0);
  while (question.time < 500 || question.player === 0) question = game.play(0);
  const {players} = game.updateCurrentState();
  expect(question).toMatchObject({
    garbage: 4,
    rivals: [{player: 0, garbage: 0}],
  });
  expect(players).toMatchObject([
    {garbage: 0, backToBack: true},
    {garbage: 4, backToBack: false},
  ]);
});
