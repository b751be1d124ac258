import type {ReactElement} from 'react';

import type {Medals as MedalsView} from '../../controller/view.ts';
import {MEDALS} from '../../games/core/medals.ts';
import {Bricks} from '../bricks.tsx';

const MEDAL = '#...# .#.#. .###. ##### ##### ##### .###.';

/** Three in a row, so that one colour tells them apart: those to come are faint. */
export function Medals({count, label}: MedalsView): ReactElement {
  return (
    <span className="medals" role="img" title={label} aria-label={label}>
      {MEDALS.map((name, index) => (
        <Bricks
          key={name}
          className={index < count ? name : 'unearned'}
          art={MEDAL}
          solid
        />
      ))}
    </span>
  );
}
