import type {ReactElement} from 'react';

import {Bricks} from '../bricks.tsx';

/** A rocket's burst, frame by frame. */
const FRAMES = [
  '....... ....... ...#... ..###.. ...#... ....... .......',
  '....... .#.#.#. ..#.#.. .#...#. ..#.#.. .#.#.#. .......',
  '#..#..# .#.#.#. ....... ##...## ....... .#.#.#. #..#..#',
];
const ROCKETS = 6;

/** They go off a few times around a dialog, and then stand still. */
export function Fireworks(): ReactElement[] {
  return Array.from({length: ROCKETS}, (_, rocket) => (
    <div key={rocket} className="rocket">
      {FRAMES.map(art => (
        <Bricks key={art} className="burst" art={art} solid />
      ))}
    </div>
  ));
}
