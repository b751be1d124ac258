import {Drag, Swipe} from '../../../src/controller/input/strokes.ts';
import {pathOf} from '../../support/thumb.ts';

const CELL = 24;
const RESTS = [0, 0, 300] as const;

/** A piece with four columns free on each side, and the gestures that it gets. */
function follow(path, {cell = CELL, scale = 1, serialAt = () => 0} = {}) {
  const seen = {column: 0, rows: 0, others: [], shifts: 0};
  let now = 0;
  const drag = new Drag(path[0], cell, scale, {
    piece: () =>
      serialAt(now) === undefined
        ? undefined
        : {
            serial: serialAt(now),
            canGo: {left: seen.column > -4, right: seen.column < 4, down: true},
          },
    act(gesture) {
      const by = {dragLeft: -1, dragRight: 1}[gesture] ?? 0;
      seen.column += by;
      seen.shifts += Math.abs(by);
      if (gesture === 'dragDown') seen.rows++;
      else if (!by) seen.others.push(gesture);
    },
  });
  for (const sample of path.slice(1)) {
    now = sample.time;
    drag.move(sample);
  }
  drag.lift({...path.at(-1), time: now + 8});
  return seen;
}

/** Each of 40 tremors, on screens of 60 and 120 Hz, must give the same. */
function expectAlways(legs, wanted, {flying = false, x = 40, ...rest} = {}) {
  for (let seed = 0; seed < 40; seed++) {
    const path = pathOf(legs, {seed, flying, x, tick: seed % 2 ? 8 : 16});
    expect({seed, ...follow(path, rest)}).toMatchObject({
      seed,
      others: [],
      ...wanted,
    });
  }
}

describe('a drag', () => {
  test.each([
    [1, 120, 13],
    [-3, 90, 24],
    [4, 1500, 24],
    [-2, 300, 36],
  ])(
    'of %d columns in %d ms moves as many, at %d px each',
    (column, time, cell) => {
      const wanted = {column, shifts: Math.abs(column), rows: 0};
      expectAlways([[column * cell, column * 4, time]], wanted, {cell});
    },
  );

  test('that trembles between two columns moves once at most', () => {
    expectAlways([[0.7 * CELL, 0, 100], [-0.2 * CELL, 0, 100], RESTS], {
      shifts: 1,
    });
  });

  test('has the piece under the finger again after pushing at a wall', () => {
    const push = [7 * CELL, 10, 250];
    expectAlways([push, [-2 * CELL, 0, 200]], {column: 4, shifts: 4});
    expectAlways([push, [-6 * CELL, 0, 300]], {column: 1, shifts: 7});
  });

  test('downwards lowers row for row, and its curve moves nothing', () => {
    expectAlways([[30, 5.5 * CELL, 500]], {rows: 5, shifts: 0});
  });

  test('that is fast, but stops before the finger lifts, does not drop', () => {
    expectAlways(
      [
        [0, 6.5 * CELL, 120],
        [0, 0, 70],
      ],
      {rows: 6},
    );
  });

  test('lowers a piece, and then slides it under a ledge', () => {
    expectAlways(
      [
        [0, 4.5 * CELL, 300],
        [-CELL, 0, 150],
      ],
      {rows: 4, column: -1},
    );
  });

  test('needs less of the finger at a higher sensitivity', () => {
    expectAlways([[2 * CELL, 0, 200]], {column: 3}, {scale: 0.64});
  });
});

describe('a sideways drag never drops', () => {
  test.each([0, 15, 30, 45])('when flung at %d° downwards', degrees => {
    const angle = (degrees * Math.PI) / 180;
    const leg = [120 * Math.cos(angle), 120 * Math.sin(angle), 90];
    expectAlways([leg], {}, {flying: true});
  });

  test('when the thumb smears downwards as it lifts', () => {
    expectAlways(
      [[72, 5, 200], RESTS, [4, 40, 40]],
      {column: 3},
      {flying: true},
    );
  });

  test.each([60, 100, 160])(
    'when it swings down in an arc of %d px',
    radius => {
      for (const time of [100, 200, 300]) {
        const arc = Array.from({length: 21}, (_, step) => ({
          x: radius * Math.sin((step * Math.PI) / 36),
          y: radius * (1 - Math.cos((step * Math.PI) / 36)),
          time: (step * time) / 20,
        }));
        expect(follow(arc).others).toEqual([]);
      }
    },
  );
});

describe('a flick', () => {
  test.each([
    [0, 50, 60],
    [-35, 90, 80],
    [60, 160, 110],
  ])(
    'of %d, %d px in %d ms drops or holds, in its column',
    (across, down, time) => {
      const options = {flying: true};
      const drop = {others: ['flickDown'], shifts: 0};
      expectAlways([[across, down, time]], drop, options);
      expectAlways([RESTS, [across, down, time]], drop, options);
      expectAlways(
        [[across, -down, time]],
        {others: ['flickUp'], rows: 0},
        options,
      );
    },
  );

  test('may follow a drag round a corner, with no lift between', () => {
    const legs = [
      [-3 * CELL, 6, 250],
      [0, 0, 40],
      [12, 110, 90],
    ];
    expectAlways(legs, {column: -3, others: ['flickDown']}, {flying: true});
  });
});

describe('a tap', () => {
  test('turns by the half that it is on, though the finger rolls', () => {
    expectAlways([[3, 9, 90]], {others: ['tapRight']}, {x: 30});
    expectAlways([[-7, 2, 60]], {others: ['tapLeft']}, {x: -30});
  });

  test('is not a finger that lay there, or one that went and came back', () => {
    expectAlways([[0, 0, 700]], {});
    expectAlways(
      [
        [CELL, 0, 100],
        [-CELL, 0, 100],
      ],
      {shifts: 2},
    );
  });
});

describe('the next piece', () => {
  const from = change => ({serialAt: time => Number(time >= change)});

  test('gets nothing of a stroke that is under way', () => {
    expectAlways([[4 * CELL, 0, 400]], {column: 2}, from(200));
    expectAlways([[0, 9 * CELL, 200]], {}, {...from(150), flying: true});
    expectAlways([[0, 0, 100]], {}, from(50));
    expectAlways(
      [RESTS, [0, 120, 80]],
      {rows: 0},
      {...from(250), flying: true},
    );
  });

  test('follows a finger that has rested, from where it lies', () => {
    const legs = [[7 * CELL, 0, 200], RESTS, [-2 * CELL, 0, 200]];
    expectAlways(legs, {column: 2}, from(300));
  });

  test('does not jump to a finger that moved while there was no piece', () => {
    const serialAt = time => (time < 300 ? undefined : 1);
    expectAlways(
      [[3 * CELL, 0, 200], RESTS, [CELL, 0, 150]],
      {column: 1},
      {serialAt},
    );
  });
});

test('a swipe holds its way, and turns at each corner', () => {
  const [start, ...rest] = pathOf([[60, 12, 120], RESTS, [-8, -70, 150]]);
  const swipe = new Swipe(start, 1);
  const ways = rest.map(sample => (swipe.move(sample), swipe.held));
  expect([...new Set(ways)]).toEqual([undefined, 'swipeRight', 'swipeUp']);
});
