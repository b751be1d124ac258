import type {ReactElement} from 'react';
import {useStore} from 'zustand';

import {Bricks} from '../bricks.tsx';
import {isPoweringOn} from '../power.ts';

const WAVE = `
  ...........#...........
  .......#..###..#.......
  ...#..###########..#...
  .#####################.
  .......................
  ..##..##..###..##.#.#..
  ..#.#.#.#..#..#...#.#..
  ..##..##...#..#...##...
  ..#.#.#.#..#..#...#.#..
  ..##..#.#.###..##.#.#..
  .......................
  .#####################.
  ...#..###########..#...
  .......#..###..#.......
  ...........#...........`;

/** The name in bricks, which passes once up the glass. */
export function PowerOn(): ReactElement | null {
  if (!useStore(isPoweringOn)) return null;
  return (
    <div className="power-on">
      <Bricks className="wave" art={WAVE} solid unlit />
    </div>
  );
}
