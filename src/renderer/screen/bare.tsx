/** @fileoverview A game on a phone with no case: one field, as large as it can be. */

import type {CSSProperties, ReactElement} from 'react';

import type {ButtonFace} from '../../controller/view.ts';
import {ownField, useView} from '../store.ts';
import {PlayButtons} from './glass_buttons.tsx';
import {Playfield, rowsOf, Tray} from './playfield.tsx';
import {Readouts} from './readouts.tsx';
import {NamePlate, OwnReadouts} from './sides.tsx';
import {Prompt, Remark} from './status.tsx';

const isPause = ({name}: ButtonFace): boolean => name === 'pause';
const isControl = (face: ButtonFace): boolean => !isPause(face);

/** Each player's name and figures, and the fields of the rivals. */
function Players({own}: {own: number}): ReactElement {
  const length = useView(view => view.display?.sides.length ?? 0);
  const fields = useView(view => view.display?.fields.length ?? 0);
  return (
    <div className="players" data-count={length}>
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

export function Bare(): ReactElement {
  const own = useView(ownField);
  const isPlayed = useView(view => !view.display?.isWatched);
  const {columns, rows} = useView(({display}) => {
    const field = display?.fields[own];
    return {columns: field?.grid.width ?? 0, rows: field ? rowsOf(field) : 0};
  });
  return (
    <div className="arrangement">
      <div
        className="bare"
        data-shape={columns < rows ? 'tall' : 'wide'}
        style={{'--columns': columns, '--rows': rows} as CSSProperties}
      >
        <Playfield field={own} />
        <div className="rail">
          {isPlayed && <PlayButtons className="pause" which={isPause} />}
          <div className="trays">
            <Tray field={own} tray="held" />
            <Tray field={own} tray="queue" />
          </div>
          <div className="standing">
            <Readouts which={({player}) => player === undefined} />
            <Players own={own} />
          </div>
          <div className="words">
            <Prompt />
            <Remark />
          </div>
          {isPlayed && <PlayButtons className="controls" which={isControl} />}
        </div>
      </div>
    </div>
  );
}
