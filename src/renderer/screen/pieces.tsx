import {type ReactElement, useCallback} from 'react';

import type {Display} from '../../controller/view.ts';
import type {Grid} from '../../games/core/grid.ts';
import {LiveField} from './live_field.tsx';
import {type OfField, useField} from './playfield.tsx';

interface TrayProps extends OfField {
  readonly tray: 'queue' | 'held';
}

interface PieceProps extends TrayProps {
  readonly place: number;
  /** With all four of its rows, as the handhelds show their one next piece. */
  readonly whole: boolean;
}

/** A piece that is the same as before is not drawn again. */
const trimmedPieces = new WeakMap<Grid, Grid>();

/** A piece lies in the middle two of its four rows. */
function trimmed(piece: Grid): Grid {
  const {width} = piece;
  const cells = piece.cells.subarray(width, 3 * width);
  const grid = trimmedPieces.get(piece) ?? {width, height: 2, cells};
  trimmedPieces.set(piece, grid);
  return grid;
}

function Piece({field, tray, place, whole}: PieceProps): ReactElement {
  const select = useCallback(
    ({fields}: Display) => {
      const piece = fields[field]?.[tray]?.pieces[place];
      return piece && {grid: whole ? piece : trimmed(piece)};
    },
    [field, tray, place, whole],
  );
  return (
    <div className="piece" data-whole={whole}>
      <LiveField select={select} />
    </div>
  );
}

export function Tray(props: TrayProps): ReactElement | null {
  const {field, tray} = props;
  const length = useField(field, shown => shown[tray]?.pieces.length);
  const caption = useField(field, shown => shown[tray]?.caption);
  const whole = useField(field, ({held}) => !held && length === 1) ?? false;
  if (!length) return null;
  return (
    <figure className={`pieces ${tray}`}>
      <figcaption>{caption}</figcaption>
      {Array.from({length}, (_, place) => (
        <Piece key={place} {...props} place={place} whole={whole} />
      ))}
    </figure>
  );
}
