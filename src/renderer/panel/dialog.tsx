import type {ReactElement} from 'react';

import {Bricks} from '../bricks.tsx';
import {useView} from '../store.ts';
import {CRESTS} from './crests.ts';
import {Fireworks} from './fireworks.tsx';
import {HelpLine, Lines, Sections} from './sections.tsx';

/** A question, a pause or a result: a few words and choices over the game. */
export function Dialog(): ReactElement | null {
  const panel = useView(view => view.panel);
  if (!panel) return null;
  const {kind, title, lines, sections} = panel;
  const art = CRESTS[kind];
  return (
    <div className="veil">
      {(kind === 'record' || kind === 'won') && <Fireworks />}
      <div
        className="dialog"
        data-kind={kind}
        role="dialog"
        aria-labelledby="panel-title"
        aria-describedby="panel-lines"
      >
        <div className="crest">
          {art && <Bricks className="picture" art={art} solid />}
          <h2 id="panel-title">{title}</h2>
        </div>
        <Lines lines={lines} />
        <div className="scroller">
          <Sections sections={sections} />
        </div>
        <HelpLine {...panel} />
      </div>
    </div>
  );
}
