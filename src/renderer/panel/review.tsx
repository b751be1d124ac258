/** @fileoverview The coach's review: a position, its verdict, and the whole game's graph. */

import type {ReactElement} from 'react';

import type {ReviewView} from '../../controller/view.ts';
import {Field} from '../field/field.tsx';
import {Playfield, Tray, useShape} from '../screen/playfield.tsx';
import {Readouts} from '../screen/readouts.tsx';
import {send, useView} from '../store.ts';
import {useTheme} from '../theme.ts';
import {Masthead} from './page.tsx';
import {Pager} from './pager.tsx';
import {Lines, Scroller, Sections} from './sections.tsx';

/** The keyboard's way along it is the arrows, and Next mistake. */
function Graph({bars, bar, graphLabel}: ReviewView): ReactElement {
  return (
    <div className="graph" role="img" aria-label={graphLabel}>
      {bars.map(({time, height, mark}, index) => (
        <div
          key={index}
          data-mark={mark}
          data-current={index === bar}
          onClick={() => send({type: 'seek', time})}
        >
          {height !== undefined && <i style={{height: `${height}%`}} />}
        </div>
      ))}
    </div>
  );
}

function Legend({legend}: ReviewView): ReactElement {
  const theme = useTheme();
  return (
    <ul className="marks">
      {legend.map(({picture, label}) => (
        <li key={label}>
          <span>
            <Field {...picture} theme={theme} framed={false} />
          </span>
          {label}
        </li>
      ))}
    </ul>
  );
}

export function Review(): ReactElement | null {
  const panel = useView(view => view.panel);
  const {isWide, style} = useShape(0);
  if (!panel?.review) return null;
  const {title, pager, lines, sections, review} = panel;
  return (
    <div className="page review" data-wide={isWide} style={style}>
      <Masthead title={title}>
        <Readouts which={() => true} />
      </Masthead>
      <div className="position">
        <Playfield field={0} />
        <div className="trays">
          <Tray field={0} tray="held" />
          <Tray field={0} tray="queue" />
        </div>
        <div className="comment">
          <Pager pager={pager} hasPips={false} />
          <p className="verdict">
            <b>{review.verdict}</b> <span>{review.status}</span>
          </p>
          <Scroller>
            <Lines lines={lines} />
            <Legend {...review} />
          </Scroller>
        </div>
      </div>
      <Graph {...review} />
      <Sections sections={sections} />
    </div>
  );
}
