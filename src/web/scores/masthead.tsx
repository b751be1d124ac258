import type {ReactElement} from 'react';

import {Cell} from '../../games/core/cell.ts';
import {Field} from '../../renderer/field/field.tsx';
import {useSystemTheme} from '../../renderer/theme.ts';
import {HowToJoin, HowToPlay} from './joining.tsx';
import {useLive} from './live.ts';
import {t} from './texts.ts';

const SIGN_ROWS = [
  '.............................................',
  '.###..###..#..###.#..#....###..##..#...#.###.',
  '.#..#.#..#.#.#....#.#....#....#..#.##.##.#...',
  '.###..###..#.#....##...@.#.##.####.#.#.#.###.',
  '.#..#.#..#.#.#....#.#....#..#.#..#.#...#.#...',
  '.###..#..#.#..###.#..#....###.#..#.#...#.##H.',
  '.............................................',
];
const CELLS: Readonly<Record<string, Cell>> = {
  '.': Cell.Empty,
  '#': Cell.Body,
  '@': Cell.Apple,
  H: Cell.Head,
};
const SIGN = {
  width: SIGN_ROWS[0].length,
  height: SIGN_ROWS.length,
  cells: Uint8Array.from(SIGN_ROWS.join(''), sign => CELLS[sign]),
};

export function Lamp(): ReactElement {
  const connection = useLive(live => live.connection);
  return (
    <p role="status" className={connection === 'live' ? 'lamp lit' : 'lamp'}>
      {t(`web.${connection}`)}
    </p>
  );
}

export function Masthead(): ReactElement {
  return (
    <header className="masthead">
      <div className="screen sign">
        <div>
          <Field grid={SIGN} theme={useSystemTheme()} framed={false} />
        </div>
      </div>
      <div className="legend">
        <h1>
          <span className="unseen">BrickGame </span>
          {t('web.title')}
        </h1>
        <Lamp />
        <HowToJoin />
      </div>
      <HowToPlay />
    </header>
  );
}
