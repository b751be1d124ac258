import type {ReactElement} from 'react';

import type {Display, Readout} from '../../controller/view.ts';
import type {Picture} from '../../games/core/scene.ts';
import {LiveField} from '../screen/live_field.tsx';
import {Readouts} from '../screen/readouts.tsx';
import {useView} from '../store.ts';
import {Pager} from './pager.tsx';
import {HelpLine, Lines, Sections} from './sections.tsx';

const isRecord = ({name}: Readout): boolean => name === 'record';
const firstField = ({fields}: Display): Picture => fields[0];
const secondField = ({fields}: Display): Picture | undefined => fields[1];

/** The start screen: a game's preview, its record, and what can be done. */
export function Menu(): ReactElement | null {
  const panel = useView(view => view.panel);
  const hasSecond = useView(({display}) => !!display && !!secondField(display));
  if (!panel) return null;
  return (
    <div className="menu">
      <h1 className="unseen">{panel.title}</h1>
      <Pager pager={panel.pager} />
      <div className="preview">
        <LiveField select={firstField} framed />
        {hasSecond && <LiveField select={secondField} framed />}
      </div>
      <div className="choices">
        <Readouts which={isRecord} />
        <div className="scroller">
          <Sections sections={panel.sections} />
        </div>
      </div>
      <footer>
        <Lines lines={panel.lines} />
        <HelpLine {...panel} />
      </footer>
    </div>
  );
}
