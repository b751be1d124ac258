import type {ReactElement} from 'react';

import {Digits} from '../field/digits.tsx';
import {useView} from '../store.ts';

const COUNTS = [3, 2, 1];

/** The countdown or the headline. Its place is off the field, which it would hide. */
export function Prompt(): ReactElement | null {
  const count = useView(view => view.display?.countdown);
  const headline = useView(view => view.display?.headline);
  if (count === undefined) {
    return headline ? <p className="prompt headline">{headline}</p> : null;
  }
  return (
    <div className="prompt countdown">
      {COUNTS.map(each => (
        <span key={each} aria-hidden={each !== count}>
          <Digits value={String(each)} width={1} />
        </span>
      ))}
    </div>
  );
}
