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

/** The arrow keys are the keyboard's way along them. */
function Tabs({tabs = [], index}: Pages): ReactElement {
  return (
    <div className="tabs">
      {tabs.map(({id, label, picture}, page) => (
        <button
          key={id}
          data-page={id}
          tabIndex={-1}
          aria-current={page === index}
          onClick={() => send({type: 'turn', by: page - index})}
        >
          <Bricks className="picture" art={picture} solid />
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}

export function Pager({
  pager,
  hasPips = true,
}: Pick<Panel, 'pager'> & {hasPips?: boolean}): ReactElement | null {
  const {previous, following} = useView(view => view.captions);
  if (!pager) return null;
  if (pager.tabs) return <Tabs {...pager} />;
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
      {hasPips && <Pips {...pager} />}
    </div>
  );
}
