import type {ReactElement} from 'react';

import type {Panel} from '../../controller/view.ts';
import {Bricks} from '../bricks.tsx';
import {send, useView} from '../store.ts';
import {Arrow, type Direction} from './arrow.tsx';

type Pages = NonNullable<Panel['pager']>;

function Pips({count, index}: Pages): ReactElement {
  return (
    <div className="pips">
      {Array.from({length: count}, (_, page) => (
        <i key={page} data-lit={page === index} />
      ))}
    </div>
  );
}

/** A picture of each game. The arrows are the keyboard's way along it. */
function Pictures({families = [], index}: Pages): ReactElement {
  return (
    <div className="families">
      {families.map((family, place) => (
        <div key={place} className="family" style={{flexGrow: family.length}}>
          {family.map(page => (
            <button
              key={page.index}
              tabIndex={-1}
              title={page.label}
              aria-label={page.label}
              aria-current={page.index === index}
              onClick={() => send({type: 'turn', by: page.index - index})}
            >
              <Bricks className="thumbnail" art={page.picture} solid />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

export function Pager({pager}: Pick<Panel, 'pager'>): ReactElement | null {
  const {previous, following} = useView(view => view.captions);
  if (!pager) return null;
  const turner = (by: Direction, label: string): ReactElement => (
    <button aria-label={label} onClick={() => send({type: 'turn', by})}>
      <Arrow to={by} />
    </button>
  );
  return (
    <div className="pager" data-index={pager.index} data-count={pager.count}>
      {turner(-1, previous)}
      <h2 aria-live="polite">{pager.label}</h2>
      {turner(1, following)}
      {pager.families ? <Pictures {...pager} /> : <Pips {...pager} />}
    </div>
  );
}
