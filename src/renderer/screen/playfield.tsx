import {type CSSProperties, type ReactElement, useCallback} from 'react';

import type {Display, FieldDisplay} from '../../controller/view.ts';
import {useView} from '../store.ts';
import {LiveField} from './live_field.tsx';

export interface OfField {
  /** Its place among the display's fields. */
  readonly field: number;
}

/** A part of one field; `undefined` once the display has no such field. */
export function useField<Part>(
  field: number,
  select: (field: FieldDisplay) => Part,
): Part | undefined {
  return useView(({display}) => {
    const shown = display?.fields[field];
    return shown && select(shown);
  });
}

function rowsOf({grid, above}: FieldDisplay): number {
  return grid.height + (above?.height ?? 0);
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
  const style = useField(field, shown => ({
    '--columns': shown.grid.width,
    '--rows': rowsOf(shown),
  }));
  const select = useCallback(({fields}: Display) => fields[field], [field]);
  return (
    <div className="playfield" style={style as CSSProperties}>
      <LiveField select={select} label={label} framed>
        <Meter field={field} />
        <Banners field={field} />
      </LiveField>
    </div>
  );
}
