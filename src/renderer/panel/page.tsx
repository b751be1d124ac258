import type {ReactElement} from 'react';

import {send, useView} from '../store.ts';
import {Arrow} from './arrow.tsx';
import {ProgressChart} from './chart.tsx';
import {Pager} from './pager.tsx';
import {HelpLine, Lines, Sections} from './sections.tsx';

/** Settings, scores, help and the like, on the whole of the screen. */
export function Page(): ReactElement | null {
  const panel = useView(view => view.panel);
  const back = useView(view => view.captions.back);
  if (!panel) return null;
  const {title, pager, lines, chart, sections} = panel;
  return (
    <div className="page">
      <div className="masthead">
        <h1>{title}</h1>
        <button className="back" onClick={() => send({type: 'back'})}>
          <Arrow to={-1} /> {back}
        </button>
      </div>
      <Pager pager={pager} />
      <Lines lines={lines} />
      {chart && <ProgressChart {...chart} />}
      <div className="scroller" key={`${title} ${pager?.index}`}>
        <Sections sections={sections} />
        <div className="unlit" />
        <div className="more">
          <Arrow to={1} />
        </div>
      </div>
      <HelpLine {...panel} />
    </div>
  );
}
