import type {ReactElement, ReactNode} from 'react';

import {Bricks} from '../bricks.tsx';
import {Deck} from './deck.tsx';
import {Logo} from './logo.tsx';

/** Pieces tumble down one side of the screen; a snake climbs the other. */
const PIECES =
  '#. ## .# .. .. ## ## .. .. .# ## .# .. .. #. #. ## .. .. .# .# .# .# .. .. .# ## #.';
const SNAKE =
  '.# .. .. .. .# .# .# ## #. #. #. ## .# .# .# .# ## #. #. #. #. ## .# .# .# ## #. #.';

/** The moulded case, with the screen set into its printed frame. */
export function Case({children}: {children: ReactNode}): ReactElement {
  return (
    <div className="case">
      <div className="shell">
        <div className="print">
          <Logo />
          <Bricks className="ornament tumbling" art={PIECES} />
          <div className="bezel">{children}</div>
          <Bricks className="ornament climbing" art={SNAKE} />
        </div>
      </div>
      <div className="waist" />
      <Deck />
    </div>
  );
}
