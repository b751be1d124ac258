import {type ReactElement, useCallback} from 'react';

import type {Display} from '../../controller/view.ts';
import type {Grid} from '../../games/core/grid.ts';
import type {Picture} from '../../games/core/scene.ts';
import {useView} from '../store.ts';
import {LiveField} from './live_field.tsx';

/** A piece lies in the middle two of its four rows. */
function trimmed(piece: Grid | undefined): Picture | undefined {
  if (!piece) return undefined;
  const {width, cells} = piece;
  return {grid: {width, height: 2, cells: cells.subarray(width, 3 * width)}};
}

const heldPiece = ({fields}: Display): Picture | undefined =>
  trimmed(fields[0].held?.pieces[0]);
const onlyPiece = ({fields: [{queue}]}: Display): Picture | undefined =>
  queue && {grid: queue.pieces[0]};

function Queued({place}: {place: number}): ReactElement {
  const select = useCallback(
    ({fields}: Display) => trimmed(fields[0].queue?.pieces[place]),
    [place],
  );
  return (
    <div className="piece">
      <LiveField select={select} />
    </div>
  );
}

export function Queue(): ReactElement | null {
  const length = useView(
    view => view.display?.fields[0].queue?.pieces.length ?? 0,
  );
  const caption = useView(view => view.display?.fields[0].queue?.caption);
  if (length === 0) return null;
  return (
    <figure className="pieces">
      <figcaption>{caption}</figcaption>
      {length === 1 ? (
        <div className="piece only">
          <LiveField select={onlyPiece} />
        </div>
      ) : (
        Array.from({length}, (_, place) => <Queued key={place} place={place} />)
      )}
    </figure>
  );
}

export function Hold(): ReactElement | null {
  const caption = useView(view => view.display?.fields[0].held?.caption);
  if (!caption) return null;
  return (
    <figure className="pieces">
      <figcaption>{caption}</figcaption>
      <div className="piece">
        <LiveField select={heldPiece} />
      </div>
    </figure>
  );
}
