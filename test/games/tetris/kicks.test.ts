import {Cell} from '../../../src/games/index.ts';
import {Turn, turned} from '../../../src/games/tetris/kicks.ts';
import {
  FACINGS,
  kindNamed,
  moved,
  squaresOf,
} from '../../../src/games/tetris/pieces.ts';
import {fits, FULL_ROW} from '../../../src/games/tetris/stack.ts';
import {classic, marathon, MODE_IDS, rows, SINK, started} from './well.ts';

// Written out in full, where the engine derives the turns back.
const COMMON = {
  '0R': '-1,0 -1,1 0,-2 -1,-2',
  R0: '1,0 1,-1 0,2 1,2',
  R2: '1,0 1,-1 0,2 1,2',
  '2R': '-1,0 -1,1 0,-2 -1,-2',
  '2L': '1,0 1,1 0,-2 1,-2',
  L2: '-1,0 -1,-1 0,2 -1,2',
  L0: '-1,0 -1,-1 0,2 -1,2',
  '0L': '1,0 1,1 0,-2 1,-2',
};
const LONG = {
  '0R': '-2,0 1,0 -2,-1 1,2',
  R0: '2,0 -1,0 2,1 -1,-2',
  R2: '-1,0 2,0 -1,2 2,-1',
  '2R': '1,0 -2,0 1,-2 -2,1',
  '2L': '2,0 -1,0 2,1 -1,-2',
  L2: '-2,0 1,0 -2,-1 1,2',
  L0: '1,0 -2,0 1,-2 -2,1',
  '0L': '-1,0 2,0 -1,2 2,-1',
};
const HALF = {
  '02': '0,1 1,1 -1,1 1,0 -1,0',
  RL: '1,0 1,2 1,1 0,2 0,1',
  '20': '0,-1 -1,-1 1,-1 -1,0 1,0',
  LR: '-1,0 -1,2 -1,1 0,2 0,1',
};

/** A solid stack, but for the squares of these pieces. */
function carved(...pieces) {
  const stack = new Array(12).fill(FULL_ROW);
  for (const [x, y] of pieces.flatMap(squaresOf)) stack[y] &= ~(1 << x);
  return stack;
}

/** A case for each kick of each piece, with the places that the turn tries. */
const KICKS = [...'IJLSTZ'].flatMap(letter =>
  Object.entries({...(letter === 'I' ? LONG : COMMON), ...HALF}).flatMap(
    ([name, offsets]) => {
      const [from, to] = [...name].map(sign => '0R2L'.indexOf(sign));
      const piece = {kind: kindNamed(letter), facing: from, x: 4, y: 5};
      const places = `0,0 ${offsets}`
        .split(' ')
        .map(pair =>
          moved({...piece, facing: to}, ...pair.split(',').map(Number)),
        );
      return places.map((place, index) => ({
        title: `${letter} ${name} ${index}`,
        piece,
        turn: (to - from + 4) % 4,
        place,
        earlier: places.slice(0, index),
        later: places.slice(index + 1),
      }));
    },
  ),
);

function isShadowed({piece, place, earlier}) {
  return earlier.some(other => fits(carved(piece, place), other));
}

describe('on a board that needs it', () => {
  test.each(KICKS.filter(kick => !isShadowed(kick)))(
    'kick $title is taken, ahead of the later ones',
    ({piece, turn, place, earlier, later}) => {
      for (const rival of [place, ...later]) {
        const stack = carved(piece, place, rival);
        if (earlier.some(other => fits(stack, other))) continue;
        expect(turned(stack, piece, turn)).toEqual({
          piece: place,
          lastKick: turn !== Turn.Half && later.length === 0,
        });
      }
    },
  );

  test('the only quarter-turn kicks that no board needs are four of T', () => {
    const unneeded = KICKS.filter(
      kick => kick.turn !== Turn.Half && isShadowed(kick),
    );
    expect(unneeded.map(({title}) => title)).toEqual([
      'T 0R 3',
      'T 2R 2',
      'T 2L 2',
      'T 0L 3',
    ]);
  });
});

test('a turn that no kick finds room for is refused', () => {
  for (const {piece, turn} of KICKS.filter(kick => kick.turn !== Turn.Half)) {
    expect(turned(carved(piece), piece, turn)).toBeUndefined();
  }
});

test('O turns on the spot', () => {
  for (const facing of FACINGS) {
    const piece = {kind: Cell.O, facing, x: 4, y: 5};
    for (const turn of [Turn.Clockwise, Turn.Half, Turn.Back]) {
      const {piece: after} = turned(carved(piece), piece, turn);
      expect(squaresOf(after).sort()).toEqual(squaresOf(piece).sort());
    }
  }
});

test('the classic kicks a piece off the wall', () => {
  const game = classic({pieces: 'T'});
  game.tap('x <<<< x');
  expect(game.top(3)).toEqual(
    rows(`
      ..........
      TTT.......
      .T........`),
  );
});

test('a half turn on the floor kicks the piece up', () => {
  const game = marathon({pieces: 'T'});
  game.tap(`${SINK} a`);
  expect(game.bottom(2)).toEqual(
    rows(`
      ...TTT....
      ....T.....`),
  );
});

describe.each(MODE_IDS)('in %s', id => {
  const journeys = ['', '<<<<<', '>>>>>>', SINK, `${SINK}<<<<<`];

  test.each([...'IOTSZJL'])('%s stays whole, wherever it turns', letter => {
    for (const journey of journeys) {
      for (const turn of 'xza') {
        const game = started(id, {pieces: letter});
        for (let i = 0; i < 5; i++) {
          game.tap(journey + turn);
          const {fields, status} = game.scene();
          const [{grid: field, above}] = fields;
          const lit = [...field.cells, ...(above?.cells ?? [])].filter(Boolean);
          expect([status, lit.length]).toEqual(['playing', 4]);
        }
      }
    }
  });
});
