/** @fileoverview What the glass says beside a game: remarks, icons and prompts. */

import type {ReactElement, ReactNode} from 'react';

import {Digits} from '../field/digits.tsx';
import {send, useView} from '../store.ts';

const SPEAKER = 'M0 6h4l6-5v18l-6-5H0z';
const WAVES =
  'M12.4 6.4a5 5 0 0 1 0 7.2l1.4 1.4a7 7 0 0 0 0-10z' +
  'M15.2 3.6a9 9 0 0 1 0 12.8l1.4 1.4a11 11 0 0 0 0-15.6z';
/** The handhelds' sign for a pause is a cup of tea. */
const CUP =
  'M1 8h14v1h2a3 3 0 0 1 0 6h-2.7A4 4 0 0 1 11 17H5a4 4 0 0 1-4-4z' +
  'M15 10.7v2.6h1.8a1.3 1.3 0 0 0 0-2.6zM0 18h17v2H0z' +
  'M5.5 0c-2.5 3 1 3.5-1.2 6.5h1.5C8.3 3.3 4.8 3 7 0z' +
  'M10.5 0c-2.5 3 1 3.5-1.2 6.5h1.5C13.3 3.3 9.8 3 12 0z';

export function Icon({outline}: {outline: string}): ReactElement {
  return (
    <svg viewBox="0 0 20 20" aria-hidden>
      <path d={outline} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}

export function Remark(): ReactElement | null {
  const remark = useView(view => view.display?.remark);
  return remark ? <p className="remark">{remark}</p> : null;
}

/** The standing remark, and the icons, which are faint while they are off. */
export function Status({children}: {children?: ReactNode}): ReactElement {
  const paused = useView(view => view.display?.paused ?? false);
  const audible = useView(({look}) => !look.muted && look.volume > 0);
  const captions = useView(view => view.captions);
  return (
    <div className="status">
      {children}
      <Remark />
      <button
        className="icon"
        data-lit={audible}
        aria-label={captions.sound}
        aria-pressed={audible}
        onClick={() => send({type: 'toggle', setting: 'muted'})}
      >
        <Icon outline={SPEAKER + WAVES} />
      </button>
      <span
        className="icon"
        data-lit={paused}
        role="img"
        aria-label={captions.pause}
        aria-hidden={!paused}
      >
        <Icon outline={CUP} />
      </span>
    </div>
  );
}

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
