/** @fileoverview The players, where there are several. */

import type {ReactElement} from 'react';

import {ownField, useView} from '../store.ts';
import {LiveField} from './live_field.tsx';
import {Playfield, Tray} from './playfield.tsx';
import {Readouts} from './readouts.tsx';

interface OfPlayer {
  readonly player: number;
}

function NamePlate({player}: OfPlayer): ReactElement {
  const {name, badge, emblem} =
    useView(view => view.display?.sides[player]) ?? {};
  return (
    <div className="name-plate">
      <h2>{name}</h2>
      {emblem && (
        <div className="emblem">
          <LiveField select={() => ({grid: emblem})} />
        </div>
      )}
      {badge && <p className="badge">{badge}</p>}
    </div>
  );
}

function OwnReadouts({player}: OfPlayer): ReactElement {
  return <Readouts which={readout => readout.player === player} />;
}

/** A card for each player, with the field of each rival who has one. */
export function Sides({className}: {className: string}): ReactElement {
  const own = useView(ownField);
  const fields = useView(view => view.display?.fields.length ?? 0);
  const length = useView(view => view.display?.sides.length ?? 0);
  return (
    <div className={className} data-count={length}>
      {Array.from({length}, (_, player) => (
        <div key={player} className="side" data-player={player}>
          <NamePlate player={player} />
          <OwnReadouts player={player} />
          {player !== own && player < fields && <Playfield field={player} />}
        </div>
      ))}
    </div>
  );
}

/** The players who have a field each: the minor ones, or the others. */
export function Stations({minor}: {minor: boolean}): ReactElement | null {
  const players = useView(({display}) =>
    (display?.fields ?? []).flatMap((field, player) =>
      (field.minor ?? false) === minor ? [player] : [],
    ),
  );
  const isWide = useView(({display}) =>
    display?.fields.some(({grid}) => grid.width >= grid.height),
  );
  if (players.length === 0) return null;
  return (
    <div className="stations" data-minor={minor} data-count={players.length}>
      {players.map(player => (
        <div key={player} className="side" data-player={player}>
          <div className="station" data-wide={isWide}>
            <NamePlate player={player} />
            <Tray field={player} tray="held" />
            <Playfield field={player} />
            <Tray field={player} tray="queue" />
            <OwnReadouts player={player} />
          </div>
        </div>
      ))}
    </div>
  );
}
