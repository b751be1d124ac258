import {LoggedGame} from '../../../../src/games/core/logged_game.ts';
import {playThrough} from '../../../../src/games/core/recording.ts';
import {UserAction} from '../../../../src/games/index.ts';
import {receive} from '../../../../src/games/tetris/garbage.ts';
import {TetrisPilot} from '../../../../src/games/tetris/pilot/pilot.ts';
import {
  AUTOPILOT,
  OPPONENTS,
} from '../../../../src/games/tetris/pilot/skills.ts';
import {fumbled} from '../../../../src/games/tetris/pilot/slips.ts';
import {choicesIn} from '../../../../src/games/tetris/strong/judge.ts';
import {match} from '../match.ts';
import {marathon, setupOf, started} from '../well.ts';
import {piloted, round} from './contest.ts';

const {easy, medium, hard} = OPPONENTS;
const pilotsOf = (...skills) => skills.map(skill => new TetrisPilot(skill));

describe('the computer in versus', () => {
  test.each([
    ['easy', 0.5],
    ['medium', 0.8],
    [7, 1.45],
    ['hard', 2.35],
  ])('on %s places about %f pieces a second', (opponent, pace) => {
    const game = started('tetris-versus', {opponent});
    game.wait(15_000);
    const {pieces} = game.scene().players[1].stats;
    expect(Math.abs(pieces / 15 - pace)).toBeLessThan(0.15);
  });

  test.each([
    ['hard', 'medium'],
    ['medium', 'easy'],
  ])('on %s beats %s, in a round that replays', (strong, weak) => {
    const game = round(1, pilotsOf(OPPONENTS[weak], OPPONENTS[strong]));
    expect(game.view().result.winner).toBe(1);
    expect(playThrough(game.recording()).view()).toEqual(game.view());
  });

  test.each([1, 2, 3])('on easy tops out unaided, with seed %i', seed => {
    const game = piloted('tetris-marathon', seed, pilotsOf(easy));
    game.advance(60_000);
    expect(game.status).toBe('playing');
    game.advance(240_000);
    expect(game.status).toBe('lost');
  });

  test.each([easy, medium, hard])('does not mirror its equals: %#', skill => {
    const pilots = pilotsOf(...new Array(4).fill({...skill, slips: 0}));
    const game = piloted('tetris-versus', 1, pilots, {players: 4});
    game.advance(4000);
    const stacks = pilots.map(
      (_, seat) => `${game.simulation.see(seat).stack}`,
    );
    expect(new Set(stacks).size).toBe(4);
  });

  test('plays on into the next round', () => {
    const game = started('tetris-versus', {opponent: 'hard', wins: 2});
    game.tap('!'.repeat(30));
    game.wait(3100);
    const before = game.scene().players[1].stats.pieces;
    game.wait(4000);
    expect(game.scene().players[1].stats.pieces - before).toBeGreaterThan(7);
  });

  test('plays one game for a seed, whether or not hints are asked for', () => {
    const [plain, hinted] = [false, true].map(hints => {
      const game = LoggedGame.automatic(setupOf('tetris-versus'));
      while (game.time < 2000) {
        game.advance(game.time + 10);
        if (hints) game.hint();
      }
      return game.recording().inputs;
    });
    expect(plain.length).toBeGreaterThan(20);
    expect(hinted).toEqual(plain);
  });

  test('sees the meter, but not where the holes will be', () => {
    const [one, other] = [1, 2].map(seed => {
      const game = match({seed, pieces: 'TSZOLJI'});
      receive(game.state.sides[1].well, 3, 0);
      return game.simulation.see(1);
    });
    expect(one.waiting).toBe(3);
    expect(one).toEqual(other);
  });
});

describe('a pilot', () => {
  const AT_LAST = 10_000;

  /** Its decisions, while nothing that it asks for is done. */
  function ignored(pilot, sight, until) {
    const decisions = [];
    for (let {time} = sight; time < until; time += decisions.at(-1).wait) {
      decisions.push(pilot.decide({...sight, time}));
    }
    return decisions;
  }

  test('spreads a deep search over several looks, and a shallow one not', () => {
    const [deep, shallow] = pilotsOf({...hard, budget: 10_000}, AUTOPILOT).map(
      pilot =>
        ignored(pilot, marathon().sight(), 400).filter(({wait}) => wait === 16),
    );
    expect(deep.length).toBeGreaterThan(0);
    expect(shallow).toEqual([]);
  });

  test('drops the piece in the end, if its moves are never let through', () => {
    const sight = marathon({pieces: 'II', board: ['#########.']}).sight();
    const taps = ignored(new TetrisPilot(easy), sight, AT_LAST).flatMap(
      ({taps}) => taps,
    );
    expect(taps[0]).not.toBe(UserAction.Down);
    expect(taps.at(-1)).toBe(UserAction.Down);
  });

  test('thinks again when the stack changes under its piece', () => {
    const pilot = new TetrisPilot(hard);
    const columns = ['#########.', '.#########'].map(row => {
      const board = new Array(4).fill(row);
      const sight = marathon({pieces: 'IOOOOO', board}).sight();
      pilot.decide(sight);
      return pilot.hint(sight)[0].x;
    });
    expect(columns).toEqual([9, 0]);
  });
});

describe('a slip', () => {
  const skill = {...easy, slips: 0.2};
  const sight = marathon({pieces: 'L'}).sight();
  const meant = choicesIn(sight)[0];
  const slipsWith = waiting =>
    Array.from({length: 200}, (_, pieces) =>
      fumbled({...sight, pieces, waiting}, meant, skill),
    ).filter(made => made !== meant);

  test('is one column off, or turned wrongly', () => {
    const made = slipsWith(0).map(({place: {piece}}) => [
      piece.x,
      piece.facing,
    ]);
    expect([...new Set(made.map(String))].sort()).toEqual([
      '3,0',
      '4,1',
      '4,2',
      '4,3',
      '5,0',
    ]);
  });

  test('is likelier under pressure', () => {
    expect(slipsWith(16).length).toBeGreaterThan(1.5 * slipsWith(0).length);
  });
});
