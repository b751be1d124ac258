import {displayOf} from '../../src/controller/play/display.ts';
import {translator} from '../../src/controller/texts/resources.ts';
import type {View} from '../../src/controller/view.ts';
import {Cell} from '../../src/games/core/cell.ts';
import {LoggedGame} from '../../src/games/core/logged_game.ts';
import {Join} from '../../src/games/core/scene.ts';
import {resolveOptions} from '../../src/games/core/setup.ts';
import {modeNamed} from '../../src/games/modes.ts';
import {fieldLines} from '../../src/terminal/lines/field.ts';
import {widthOf} from '../../src/terminal/lines/line.ts';
import {NORMAL} from '../../src/terminal/lines/scale.ts';
import {CELLS} from '../../src/terminal/lines/tiles.ts';
import {sizeNeeded, stageOf} from '../../src/terminal/stage/choose.ts';
import {trophyLines} from '../../src/terminal/stage/dialog.ts';
import {fits} from '../../src/terminal/stage/stage.ts';
import {App} from '../controller/support.ts';
import {wellsMode} from '../support/wells.ts';

const SCREEN = {width: 80, height: 24};
const COLOUR = {colours: 256, ascii: false} as const;
const PLAIN = {colours: 0, ascii: true} as const;

function viewOf(mode, options = {}, fieldChanges: object[] = []) {
  const game = LoggedGame.automatic({
    mode,
    options: resolveOptions(mode, options),
    seed: 1,
  });
  game.advance(5000);
  const display = displayOf(translator('en'), game.setup, game.view(), {
    viewpoint: 'player',
  });
  const fields = display.fields.map((field, index) => ({
    ...field,
    ...fieldChanges[index],
  }));
  const sides = display.sides.map((side, index) => ({
    ...side,
    name: `Seat ${index + 1}`,
  }));
  return {
    display: {...display, fields, sides},
    hints: [],
    panel: null,
  } as never;
}

/** The screen as text. Fails if anything is outside its block or the screen. */
function screenOf(view, size, style): string {
  const rows = Array.from({length: size.height}, () => [
    ...' '.repeat(size.width),
  ]);
  for (const {x, y, width, lines} of stageOf(view, size, style).blocks) {
    lines.forEach((line, dy) => {
      if (widthOf(line) > width || x + width > size.width)
        throw new Error(`Too wide at ${x}, ${y + dy}`);
      const signs = [...line.map(({text}) => text).join('')];
      rows[y + dy].splice(x, signs.length, ...signs);
    });
  }
  return rows.map(row => row.join('')).join('\n');
}

describe.each([COLOUR, PLAIN])('in %j', style => {
  test.each([2, 3, 4])(
    '%d wells show their names and pieces at 80 × 24',
    count => {
      const screen = screenOf(viewOf(wellsMode(count)), SCREEN, style);
      for (const word of [/Seat/g, /Next/g, /Hold/g]) {
        expect(screen.match(word)).toHaveLength(count);
      }
    },
  );

  test('a game fits every terminal that is as large as it asks', () => {
    const views = [
      ...['snake', 'snake-duel', 'tetris-sprint'].map(id =>
        viewOf(modeNamed(id)),
      ),
      viewOf(modeNamed('snake-arena'), {rows: 25, cols: 61, wrap: true}),
      viewOf(wellsMode(4), {}, [{}, {minor: true}]),
    ];
    for (const view of views) {
      for (const width of [40, 53, 62, 80, 101, 240]) {
        for (const height of [16, 17, 23, 24, 26, 50, 70]) {
          if (!fits(sizeNeeded(view, style), {width, height})) continue;
          expect(screenOf(view, {width, height}, style)).toMatch(/\d/);
        }
      }
    }
  });
});

test.each([
  [60, 16, 12],
  [80, 24, 22],
  [160, 50, 42],
  [240, 70, 62],
])('at %d × %d, a well is %d wide', (width, height, expected) => {
  const view = viewOf(modeNamed('tetris'));
  expect(stageOf(view, {width, height}, COLOUR).well.width).toBe(expected);
});

test("the others' wells shrink before the player's own", () => {
  const minor = {minor: true};
  const view = viewOf(wellsMode(4), {}, [{}, minor, minor, minor]);
  expect(stageOf(view, SCREEN, COLOUR).well.width).toBe(22);
});

test('rows on their way rise up the wall, the ripe ones lowest', () => {
  const view = viewOf(wellsMode(2), {}, [{meter: {rows: 3, ripe: 1}}]);
  const wall = screenOf(view, SCREEN, PLAIN)
    .split('\n')
    .map(([sign]) => sign);
  expect(wall.join('')).toMatch(/\|##!\+/);
});

test.each([COLOUR, PLAIN])(
  'each of up to four players finds their keys during the countdown, in %j',
  async style => {
    for (const players of [2, 3, 4]) {
      const options = {players, opponent: 'human'};
      const app = await App.open({
        kind: 'terminal',
        mode: 'tetris-versus',
        options,
      });
      app.tap('Enter');
      if (app.panel) app.tap('Enter');
      const screen = screenOf(app.view, SCREEN, style);
      expect(screen).toContain('3...');
      expect(screen.match(/\S Half turn/g)).toHaveLength(players);
    }
  },
);

test.each([
  [{colours: 0, ascii: false}, ['╔═══╗ ', '║ @@╝ ', '╚═─  .']],
  [PLAIN, ['/---\\ ', '| @@/ ', '\\-~  .']],
] as const)(
  'a coiled snake shows its joins and its tail, in %j',
  (style, picture) => {
    const {Up, Right, Down, Left} = Join;
    const cells = new Uint8Array(9).fill(Cell.Body, 0, 8).fill(Cell.Head, 4, 5);
    const joins = Uint8Array.from([
      ...[Down | Right, Left | Right, Left | Down],
      ...[Up | Down, Right, Up | Left],
      ...[Up | Right, Left, 0],
    ]);
    const grid = {width: 3, height: 3, cells};
    const {ground} = fieldLines({grid, joins}, NORMAL, style);
    expect(ground.map(line => line.map(({text}) => text).join(''))).toEqual(
      picture,
    );
  },
);

test('no two kinds of cell look alike without colour', () => {
  const signs = Object.values(CELLS).map(({plain}) => plain);
  expect(new Set(signs).size).toBe(signs.length);
});

test('a headline and a badge are shown, off the field', () => {
  const view = viewOf(modeNamed('snake-duel'));
  const bare = screenOf(view, SCREEN, PLAIN).match(/\|.*\|/g);
  const {display} = view as View;
  Object.assign(display!, {headline: 'Steer to start'});
  Object.assign(display!.sides[1], {badge: 'Autopilot'});
  const screen = screenOf(view, SCREEN, PLAIN);
  expect(screen).toMatch(/Seat 2.*\n Autopilot[^]*Steer to start/);
  expect(screen.match(/\|.*\|/g)).toEqual(bare);
});

test('a record has a cup and sparks, a win a cup, and a draw neither', () => {
  const art = kind =>
    trophyLines({kind} as never, COLOUR)
      .flatMap(line => line.map(({text}) => text))
      .join('');
  expect(art('record')).toMatch(/\*.*█/);
  expect(art('won')).toMatch(/^[^*]*█[^*]*$/);
  expect(art('draw') + art('lost')).toBe('');
});
