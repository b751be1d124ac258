import type {CSSProperties, ReactElement} from 'react';

import type {Section} from '../../controller/view.ts';
import {Bricks} from '../bricks.tsx';
import {send} from '../store.ts';
import {useRow} from './cursor.ts';
import type {RowOf} from './rows.tsx';

const TWO_PLAYERS = '##..##. ..#.#.# .#..##. #...#.. ###.#..';
const PADLOCK = '.###. .#.#. ##### ##.## #####';

function Tile({row}: {row: RowOf<'tile'>}): ReactElement {
  const {id, label, picture, value, together, locked} = row;
  return (
    <button
      className="tile"
      data-tall={picture.height >= 2 * picture.width}
      aria-disabled={locked}
      {...useRow<HTMLButtonElement>(row)}
      onClick={() => locked || send({type: 'choose', id})}
    >
      <Bricks className="picture" art={picture} solid unlit />
      <span className="label">{label}</span>{' '}
      <span className="value">
        {value}
        {together && (
          <span role="img" title={together} aria-label={together}>
            <Bricks className="mark" art={TWO_PLAYERS} solid />
          </span>
        )}
        {locked && <Bricks className="mark" art={PADLOCK} solid />}
      </span>
    </button>
  );
}

export function Tiles({across, rows}: Section): ReactElement | null {
  const tiles = rows.filter(row => row.kind === 'tile');
  if (tiles.length === 0) return null;
  return (
    <div className="tiles" style={{'--across': across} as CSSProperties}>
      {tiles.map(row => (
        <Tile key={row.id} row={row} />
      ))}
    </div>
  );
}
