/** @fileoverview A field, and the trays of pieces beside it. */

import type {CSSProperties, ReactElement} from 'react';

import type {Display, FieldDisplay} from '../../controller/view.ts';
import type {Grid} from '../../games/core/grid.ts';
import type {Picture} from '../../games/core/scene.ts';
import {ownField, useView} from '../store.ts';
import {LiveField} from './live_field.tsx';

interface OfField {
  /** Its place among the display's fields. */
  readonly field: number;
}

/** A part of one field; `undefined` once the display has no such field. */
function useField<Part>(
  field: number,
  select: (field: FieldDisplay) => Part,
): Part | undefined {
  return useView(({display}) => {
    const shown = display?.fields[field];
    return shown && select(shown);
  });
}

/** `style` has the variables by which the styles size a field. */
export function useShape(field: number): {
  isWide: boolean;
  style: CSSProperties;
} {
  const columns = useField(field, ({grid}) => grid.width) ?? 0;
  const rows =
    useField(field, ({grid, above}) => grid.height + (above?.height ?? 0)) ?? 0;
  const style = {'--columns': columns, '--rows': rows} as CSSProperties;
  return {isWide: columns >= rows, style};
}

function Banners({field}: OfField): ReactElement {
  const banners = useField(field, ({banners}) => banners);
  return (
    <div className="banners">
      {banners?.map(banner => (
        <p key={banner}>{banner}</p>
      ))}
    </div>
  );
}

function GestureHints({field}: OfField): ReactElement | null {
  const hints = useView(view =>
    ownField(view) === field ? view.gestureHints : [],
  );
  if (hints.length === 0) return null;
  return (
    <dl className="gesture-hints">
      {hints.map(({gesture, label}) => (
        <div key={gesture}>
          <dt>{gesture}</dt>
          <dd>{label}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The rows on their way, to the field's scale; the ripe ones are solid. */
function Meter({field}: OfField): ReactElement | null {
  const meter = useField(field, ({meter}) => meter);
  const height = useField(field, ({grid}) => grid.height);
  if (!meter || !height) return null;
  return (
    <div className="meter" aria-hidden>
      {Array.from({length: Math.min(meter.rows, height)}, (_, row) => (
        <i key={row} data-ripe={row < meter.ripe} />
      ))}
    </div>
  );
}

/** A field, with what is shown on and along it. */
export function Playfield({field}: OfField): ReactElement {
  const label = useView(view => view.captions.field);
  const {style} = useShape(field);
  return (
    <div className="playfield" data-field={field} style={style}>
      <LiveField select={({fields}) => fields[field]} label={label} framed>
        <Meter field={field} />
        <Banners field={field} />
        <GestureHints field={field} />
      </LiveField>
    </div>
  );
}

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
  const select = ({fields}: Display): Picture | undefined => {
    const piece = fields[field]?.[tray]?.pieces[place];
    return piece && {grid: whole ? piece : trimmed(piece)};
  };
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
