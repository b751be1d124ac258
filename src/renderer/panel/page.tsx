/** @fileoverview The panels that take the whole screen: a page, and the menu. */

import type {ReactElement} from 'react';

import type {Chart, Readout} from '../../controller/view.ts';
import {QrPicture} from '../qr_code.tsx';
import {LiveField} from '../screen/live_field.tsx';
import {Readouts} from '../screen/readouts.tsx';
import {send, useView} from '../store.ts';
import {Arrow} from './arrow.tsx';
import {Pager} from './pager.tsx';
import {HelpLine, Lines, Scroller, Sections} from './sections.tsx';

/** The chart keeps at least this many columns, so that a few stay slim. */
const LEAST_COLUMNS = 25;

/** A bar for each game, as on a level meter, with the unused ones faint. */
function ProgressChart({label, points}: Chart): ReactElement {
  const highest = Math.max(1, ...points.map(({value}) => value));
  const length = Math.max(LEAST_COLUMNS, points.length);
  return (
    <figure className="chart">
      <div className="bars" aria-hidden>
        {Array.from({length}, (_, index) => points.at(index)).map(
          (point, index) => (
            <div key={index} title={point?.label}>
              {point && (
                <i style={{height: `${(100 * point.value) / highest}%`}} />
              )}
            </div>
          ),
        )}
      </div>
      <figcaption>{label}</figcaption>
    </figure>
  );
}

/** Settings, scores, help and the like, on the whole of the screen. */
export function Page(): ReactElement | null {
  const panel = useView(view => view.panel);
  const back = useView(view => view.captions.back);
  if (!panel) return null;
  const {title, pager, lines, chart, qrCode, sections} = panel;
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
