import type {ReactElement} from 'react';

import type {Readout} from '../../controller/view.ts';
import {Digits} from '../field/digits.tsx';
import {useView} from '../store.ts';

/** Each follows its own figure, so that a change redraws no other. */
function Figure({index}: {index: number}): ReactElement | null {
  const readout = useView(view => view.display?.readouts[index]);
  if (!readout) return null;
  return (
    <div className="readout" data-name={readout.name} data-main={readout.main}>
      <dt>{readout.label}</dt>
      <dd>
        <Digits value={readout.value} width={readout.width} />
      </dd>
    </div>
  );
}

interface ReadoutsProps {
  readonly which: (readout: Readout) => boolean;
}

export function Readouts({which}: ReadoutsProps): ReactElement | null {
  const indexes = useView(({display}) =>
    (display?.readouts ?? []).flatMap((readout, index) =>
      which(readout) ? [index] : [],
    ),
  );
  if (indexes.length === 0) return null;
  return (
    <dl className="readouts">
      {indexes.map(index => (
        <Figure key={index} index={index} />
      ))}
    </dl>
  );
}
