import fc from 'fast-check';
import {KINDS} from '../../../../src/games/tetris/pieces.ts';
import {effectOf} from '../../../../src/games/tetris/pilot/moves.ts';
import {routesFrom} from '../../../../src/games/tetris/pilot/routes.ts';
import {spinOf} from '../../../../src/games/tetris/scoring.ts';
import {AIMS, GOALS} from '../../../../src/games/tetris/strong/aims.ts';
import {
  boardOf,
  positionOf,
  spinIn,
  SPINS,
} from '../../../../src/games/tetris/strong/board.ts';
import {FEATURE_COUNT} from '../../../../src/games/tetris/strong/evaluation.ts';
import {
  bestLine,
  choicesIn,
  judge,
  lineAfter,
} from '../../../../src/games/tetris/strong/judge.ts';
import {
  findPlaces,
  PLACES,
} from '../../../../src/games/tetris/strong/places.ts';
import {traitsOf} from '../../../../src/games/tetris/strong/traits.ts';
import {BOARDS, PIECES} from '../pilot/boards.ts';
import {rows, started} from '../well.ts';
import {rowsSent} from './zen.ts';

const QUESTION = {budget: 3000};
const TRIPLE = `
  ##........
  #.........
  #.########
  #..#######
  #.########`;

const sightOf = (pieces, picture, id = 'tetris-zen') =>
  started(id, {pieces, board: picture ? rows(picture) : []}).sight();
const chosen = sight => bestLine(sight, QUESTION).steps[0];

test.each(AIMS)('the aim %s has a weight for each feature', aim => {
  expect(GOALS[aim].weights).toHaveLength(FEATURE_COUNT);
});

test.each([
  ['tetris-zen', 2],
  ['tetris', 1],
])('each place that a search of %s counts on has a route', (id, turns) => {
  let spins = 0;
  const check = (pieces, board) => {
    const {rules, stack, position} = started(id, {pieces, board}).sight();
    const kind = KINDS.indexOf(position.piece.kind);
    const count = findPlaces(boardOf(stack), kind, turns);
    const reached = [...routesFrom(rules, stack, position)].map(({place}) =>
      effectOf(stack, place),
    );
    for (const place of PLACES.slice(0, count)) {
      expect(reached).toContain(effectOf(stack, positionOf(place)));
      expect(spinOf(stack, positionOf(place))).toBe(SPINS[spinIn(place)]);
      if (spinIn(place)) spins++;
    }
  };
  fc.assert(fc.property(PIECES, BOARDS, check), {seed: 1, numRuns: 60});
  expect(spins).toBeGreaterThan(10);
});

test('at a small budget it sends 0.7 rows a piece in a real game', () => {
  const game = rowsSent(1, {budget: 1500, hunts: true});
  const sent = Array.from({length: 140}, () => game.next().value);
  expect(sent.reduce((sum, rows) => sum + rows) / 140).toBeGreaterThan(0.7);
});

describe('the best move', () => {
  test('is a T-spin triple, by its last kick', () => {
    const sight = {...sightOf('TOOOOO', TRIPLE), swapped: true};
    expect(chosen(sight)).toMatchObject({spin: 'tSpin', rows: 3});
  });

  test('clears at once when the garbage would otherwise top it out', () => {
    const sight = sightOf('OIOOOO', '#########. '.repeat(14));
    expect(chosen({...sight, waiting: 8})).toMatchObject({hold: true, rows: 4});
  });

  test('leads to a perfect clear, which its line shows', () => {
    const sight = sightOf('JJOSZS', '####...... ####......');
    const {steps} = bestLine(sight, QUESTION);
    expect(steps[2]).toMatchObject({perfect: true, rows: 2, stack: []});
  });

  test('ends a race with the piece that can', () => {
    const sight = sightOf('LOOOOO', '#######...', 'tetris-sprint');
    const {steps} = bestLine({...sight, linesLeft: 1}, QUESTION);
    expect(steps).toMatchObject([{hold: false, rows: 1}]);
  });

  test('does not hold in the classic, nor twice', () => {
    const zen = {...sightOf('SI', '#########. '.repeat(4)), swapped: true};
    for (const sight of [zen, sightOf('SI', '', 'tetris')]) {
      expect(choicesIn(sight).filter(({hold}) => hold)).toEqual([]);
    }
  });
});

describe('a verdict', () => {
  const sight = sightOf('OIJLSZ', '#########. '.repeat(8));
  const at = x =>
    choicesIn(sight).find(({hold, place}) => !hold && place.piece.x === x);

  test('finds no loss in the best move', () => {
    expect(judge(sight, chosen(sight), QUESTION).loss).toBeLessThan(0.3);
  });

  test('finds a loss of over a row in covering the well', () => {
    const {loss, played, best} = judge(sight, at(8), QUESTION);
    expect(loss).toBeGreaterThan(1);
    expect(loss).toBe(best.value - played.value);
    expect(played.steps[0].place).toEqual(at(8).place);
  });

  test('is the same each time', () => {
    expect(judge(sight, at(3), QUESTION)).toEqual(
      judge(sight, at(3), QUESTION),
    );
  });

  test('says that a line tops out', () => {
    const high = {...sightOf('OOOOOO', '#.#.#.#.#. '.repeat(17)), waiting: 6};
    const [any] = choicesIn(high);
    expect(lineAfter(high, any, QUESTION).lost).toBe(true);
    expect(lineAfter(sight, at(0), QUESTION).lost).toBe(false);
  });
});

describe('the traits of a stack', () => {
  const traits = picture => traitsOf(sightOf('T', picture).stack);

  test.each([
    ['##........ #...###### ##.#######', {x: 2, y: 1, rows: 2}],
    ['.........# #######... ########.#', {x: 8, y: 1, rows: 2}],
    [TRIPLE, {x: 1, y: 1, rows: 3}],
    ['.......... #...###### ##.#######', undefined],
    ['##.#...... #...###### ##.#######', undefined],
    ['...#...... ##........ #...###### ##.#######', undefined],
    ['.#........ ..######## .#########', undefined],
  ])('have, in %s, the slot %j', (picture, expected) => {
    const {slot} = traits(picture);
    const found = slot && {x: slot.piece.x, y: slot.piece.y, rows: slot.rows};
    expect(found).toEqual(expected);
  });

  test('count no square of a slot as a hole', () => {
    expect(traits('##........ #...###### ##.#######').holes).toEqual([]);
  });

  test('tell holes, overhangs, pits and the well apart', () => {
    expect(
      traits(`
        ##...#.#..
        ###.##.##.
        #.#..#.##.
        #########.`),
    ).toMatchObject({
      height: 4,
      holes: [
        [1, 1],
        [4, 1],
      ],
      overhangs: [[4, 1]],
      cover: 3,
      well: {x: 9, ready: 1},
      pits: [6],
    });
  });
});
