/** @fileoverview The panels that take the whole screen: a page, and the menu. */

import type {ReactElement, ReactNode} from 'react';

import type {Chart, Readout} from '../../controller/view.ts';
import {QrPicture} from '../qr_code.tsx';
import {LiveField} from '../screen/live_field.tsx';
import {Readouts} from '../screen/readouts.tsx';
import {send, useView} from '../store.ts';
import {Arrow} from './arrow.tsx';
import {Bars} from './bars.tsx';
import {Pager} from './pager.tsx';
import {HelpLine, Lines, Scroller, Sections} from './sections.tsx';

const CHART_COLUMNS = 25;

function ProgressChart({label, points}: Chart): ReactElement {
  const highest = Math.max(1, ...points.map(({value}) => value));
  const bars = points.map(({value, label}) => ({
    height: (100 * value) / highest,
    label,
  }));
  return (
    <figure className="chart">
      <Bars bars={bars} least={CHART_COLUMNS} />
      <figcaption>{label}</figcaption>
    </figure>
  );
}

interface MastheadProps {
  readonly title: string;
  readonly children?: ReactNode;
}

export function Masthead({title, children}: MastheadProps): ReactElement {
  const back = useView(view => view.captions.back);
  return (
    <div className="masthead">
      <h1>{title}</h1>
      {children}
      <button className="back" onClick={() => send({type: 'back'})}>
        <Arrow to={-1} /> {back}
      </button>
    </div>
  );
}

/** Settings, scores, help and the like, on the whole of the screen. */
export function Page(): ReactElement | null {
  const panel = useView(view => view.panel);
  if (!panel) return null;
  const {title, pager, lines, chart, qrCode, sections} = panel;
  return (
    <div className="page">
      <Masthead title={title} />
      <Pager pager={pager} />
      <Lines lines={lines} />
      {chart && <ProgressChart {...chart} />}
      {qrCode && <QrPicture {...qrCode} />}
      <Scroller key={`${title} ${pager?.index}`}>
        <Sections sections={sections} />
        <div className="unlit" />
      </Scroller>
      <HelpLine {...panel} />
    </div>
  );
}

const isRecord = ({name}: Readout): boolean => name === 'record';

/** The start screen: a game's preview, its record, and what can be done. */
export function Menu(): ReactElement | null {
  const panel = useView(view => view.panel);
  const hasSecond = useView(({display}) => !!display?.fields[1]);
  if (!panel) return null;
  return (
    <div className="menu">
      <h1 className="unseen">{panel.title}</h1>
      <Pager pager={panel.pager} />
      <div className="preview">
        <LiveField select={({fields}) => fields[0]} framed />
        {hasSecond && <LiveField select={({fields}) => fields[1]} framed />}
      </div>
      <div className="choices">
        <Readouts which={isRecord} />
        <Scroller>
          <Sections sections={panel.sections} />
        </Scroller>
      </div>
      <footer>
        <Lines lines={panel.lines} />
        <HelpLine {...panel} />
      </footer>
    </div>
  );
}
