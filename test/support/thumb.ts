/** @fileoverview The paths of a thumb on the glass, and a Tetris player who uses one. */

import {UserAction} from '../../src/games/core/actions.ts';
import {randomBelow, seededRandom} from '../../src/games/core/random.ts';
import {resolveOptions} from '../../src/games/core/setup.ts';
import {Simulation} from '../../src/games/core/simulation.ts';
import {modeNamed} from '../../src/games/modes.ts';

/** A part of a path: how far across and down, in pixels, and in how many ms. */
export type Leg = readonly [across: number, down: number, time: number];

/** A hand speeds up and slows down with the least jerk. */
const eased = t => t ** 3 * (10 - 15 * t + 6 * t * t);

/**
 * A path as a touch screen reports it, every `tick` ms, with a tremor. With
 * `flying`, the finger leaves the glass before its last leg has slowed.
 */
export function pathOf(
  legs: readonly Leg[],
  {x = 40, y = 200, seed = 1, tick = 16, flying = false} = {},
) {
  const random = seededRandom(seed);
  const tremor = () => (randomBelow(random, 31) - 15) / 10;
  const path = [{x, y, time: 0}];
  let start = 0;
  for (const [index, [across, down, time]] of legs.entries()) {
    const isCut = flying && index === legs.length - 1;
    const samples = Math.ceil(time / tick);
    for (let sample = 1; sample <= samples; sample++) {
      const t = sample / samples;
      const part = isCut ? 2 * eased(t / 2) : eased(t);
      path.push({
        x: x + across * part + tremor(),
        y: y + down * part + tremor(),
        time: start + t * time,
      });
    }
    [x, y, start] = [x + across, y + down, start + time];
  }
  return path;
}

/** Lower is better: the heights of the filled cells, and the holes under them. */
function badness({cells, width, height}) {
  const tops = Array.from({length: width}, (_, x) => {
    const column = Array.from({length: height}, (_, y) => cells[y * width + x]);
    const top = column.findIndex(Boolean);
    return top < 0 ? height : top;
  });
  const bumps = tops.slice(1).map((top, x) => Math.abs(top - tops[x]));
  const holes = cells.filter(
    (cell, at) => !cell && at >= tops[at % width] * width,
  );
  const sum = numbers => numbers.reduce((a, b) => a + b, 0);
  return 9 * holes.length + sum(bumps) - 2 * sum(tops);
}

/** The game after a move, and how good its stack is. */
function tried(before: Simulation, move) {
  const {holds, turns, columns} = move;
  const game = before.copy();
  const actions = [
    ...(holds ? [UserAction.HoldPiece] : []),
    ...Array(Math.abs(turns)).fill(
      turns < 0 ? UserAction.RotateBack : UserAction.Action,
    ),
    ...Array(Math.abs(columns)).fill(
      columns < 0 ? UserAction.Left : UserAction.Right,
    ),
    UserAction.Down,
  ];
  for (const action of actions) {
    for (const edge of ['press', 'release'] as const)
      game.apply({time: 0, player: 0, action, edge});
  }
  const {grid} = game.view().fields[0];
  for (const {x, y} of game.describe(0).piece?.cells ?? [])
    if (y >= 0) grid.cells[y * grid.width + x] = 0;
  return {game, move, badness: badness(grid) + Math.abs(columns) / 100};
}

const MOVES = [false, true].flatMap(holds =>
  [0, 1, -1, 2].flatMap(turns =>
    Array.from({length: 11}, (_, i) => ({holds, turns, columns: i - 5})),
  ),
);

/**
 * Plays Sprint, and gives for each piece the paths that place it, and the lines
 * cleared by then. `cell` is the side of a square, in pixels.
 */
export function* sprintByThumb(seed: number, cell: number) {
  const mode = modeNamed('tetris-sprint');
  let game = new Simulation({mode, seed, options: resolveOptions(mode, {})});
  game.signal('start');
  for (let piece = 1; game.status === 'playing'; piece++) {
    const [best] = MOVES.map(move => tried(game, move)).sort(
      (a, b) => a.badness - b.badness,
    );
    const {holds, turns, columns} = best.move;
    const lean = (piece % 5) * 8 - 16;
    const flick = down =>
      pathOf([[lean, down, 70]], {seed: piece, flying: true});
    const tap = pathOf([[2, 3, 40]], {x: 40 * Math.sign(turns), seed: piece});
    const drag = pathOf([[columns * cell, lean / 2, 130]], {x: 0, seed: piece});
    game = best.game;
    yield {
      paths: [
        ...(holds ? [flick(-80)] : []),
        ...Array(Math.abs(turns)).fill(tap),
        ...(columns ? [drag] : []),
        flick(90),
      ],
      lines: game.view().players[0].stats.lines,
    };
  }
}
