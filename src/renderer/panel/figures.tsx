import type {ReactElement} from 'react';

import type {FigureGroup, Panel} from '../../controller/view.ts';
import {Digits} from '../field/digits.tsx';

function OneSide({readouts}: FigureGroup): ReactElement {
  return (
    <dl className="figures">
      {readouts.map(({name, label, value, main}) => (
        <div key={name} className="figure" data-name={name} data-main={main}>
          <dt>{label}</dt>
          <dd>
            <Digits value={value} width={value.length} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function SideBySide({groups}: {groups: readonly FigureGroup[]}): ReactElement {
  return (
    <table className="figures">
      <thead>
        <tr>
          <td />
          {groups[0].readouts.map(({name, label}) => (
            <th key={name}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {groups.map(({side, readouts}, seat) => (
          <tr key={seat}>
            <th scope="row">{side?.name}</th>
            {readouts.map(({name, value}) => (
              <td key={name}>
                <Digits value={value} width={value.length} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A dialog's figures. */
export function Figures({figures = []}: Panel): ReactElement | null {
  if (!figures[0]?.readouts.length) return null;
  if (figures.length > 1) return <SideBySide groups={figures} />;
  return <OneSide {...figures[0]} />;
}
