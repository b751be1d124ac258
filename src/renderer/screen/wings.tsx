/** @fileoverview The columns of figures beside the field. */

import {type ReactElement, useCallback} from 'react';

import type {Display, Readout, View} from '../../controller/view.ts';
import {useView} from '../store.ts';
import {LiveField} from './live_field.tsx';
import {Hold, Queue} from './pieces.tsx';
import {Readouts} from './readouts.tsx';
import {Status} from './status.tsx';

const isMain = ({name, player}: Readout): boolean =>
  player === undefined && (name === 'score' || name === 'record');
const isMinor = (readout: Readout): boolean =>
  readout.player === undefined && !isMain(readout);

export function hasTwoWings({display}: View): boolean {
  return (
    display !== null && (!!display.fields[0].held || display.sides.length > 1)
  );
}

function Side({player}: {player: number}): ReactElement | null {
  const name = useView(view => view.display?.sides[player]?.name);
  const emblem = useCallback(
    ({sides}: Display) => sides[player]?.emblem && {grid: sides[player].emblem},
    [player],
  );
  if (name === undefined) return null;
  return (
    <div className="side" data-player={player}>
      <h2>{name}</h2>
      <div className="emblem">
        <LiveField select={emblem} />
      </div>
      <Readouts which={readout => readout.player === player} />
    </div>
  );
}

export function LeftWing(): ReactElement {
  return (
    <div className="wing left">
      <Side player={0} />
      <Hold />
      <Readouts which={isMinor} />
    </div>
  );
}

export function RightWing(): ReactElement {
  const isAlone = !useView(hasTwoWings);
  return (
    <div className="wing right">
      <Side player={1} />
      <Readouts which={isMain} />
      <Queue />
      {isAlone && <Readouts which={isMinor} />}
      <Status />
    </div>
  );
}
