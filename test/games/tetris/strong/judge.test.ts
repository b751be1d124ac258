import fc from 'fast-check';
import {KINDS} from '../../../../src/games/tetris/pieces.ts';
import {effectOf, SPINS} from '../../../../src/games/tetris/pilot/moves.ts';
import {routesFrom} from '../../../../src/games/tetris/pilot/routes.ts';
import {spinOf} from '../../../../src/games/tetris/scoring.ts';
import {AIMS, GOALS} from '../../../../src/games/tetris/strong/aims.ts';
import {
  boardOf,
  positionOf,
  spinIn,
} from '../../../../src/games/tetris/strong/board.ts';
import {FEATURE_COUNT} from '../../../../src/games/tetris/strong/evaluation.ts';
import {
  bestLine,
  choicesIn,
  lineAfter,
} from '../../../../src/games/tetris/strong/judge.ts';
import {
  findPlaces,
  PLACES,
} from '../../../../src/games/tetris/strong/places.ts';
import {slotIn} from '../../../../src/games/tetris/strong/slots.ts';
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

describe('the line after a move', () => {
  const sight = sightOf('OIJLSZ', '#########. '.repeat(8));
  const at = x =>
    choicesIn(sight).find(({hold, place}) => !hold && place.piece.x === x);

  const valueOf = choice => lineAfter(sight, choice, QUESTION).value;

  test('is worth over a row less if it covers the well', () => {
    expect(valueOf(chosen(sight)) - valueOf(at(8))).toBeGreaterThan(1);
  });

  test('is the same each time', () => {
    expect(lineAfter(sight, at(3), QUESTION)).toEqual(
      lineAfter(sight, at(3), QUESTION),
    );
  });

  test('says that a line tops out', () => {
    const high = {...sightOf('OOOOOO', '#.#.#.#.#. '.repeat(17)), waiting: 6};
    const [any] = choicesIn(high);
    expect(lineAfter(high, any, QUESTION).lost).toBe(true);
    expect(lineAfter(sight, at(0), QUESTION).lost).toBe(false);
  });
});

test.each([
  ['##........ #...###### ##.#######', {x: 2, y: 1}],
  ['.........# #######... ########.#', {x: 8, y: 1}],
  [TRIPLE, {x: 1, y: 1}],
  ['.......... #...###### ##.#######', undefined],
  ['##.#...... #...###### ##.#######', undefined],
  ['...#...... ##........ #...###### ##.#######', undefined],
  ['.#........ ..######## .#########', undefined],
])('%s has a slot for a T at %j', (picture, expected) => {
  const board = boardOf(sightOf('T', picture).stack);
  const slot = slotIn(
    board,
    board.map(column => 32 - Math.clz32(column)),
  );
  const piece = slot ? positionOf(slot).piece : undefined;
  expect(piece && {x: piece.x, y: piece.y}).toEqual(expected);
});
