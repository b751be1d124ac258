/** @fileoverview A game on a phone with no case: one field, as large as it can be. */

import type {ReactElement} from 'react';

import type {ButtonFace} from '../../controller/view.ts';
import {ownField, useView} from '../store.ts';
import {PlayButtons} from './glass_buttons.tsx';
import {Playfield, Tray, useShape} from './playfield.tsx';
import {Readouts} from './readouts.tsx';
import {Sides} from './sides.tsx';
import {Prompt, Remark} from './status.tsx';

const isPause = ({name}: ButtonFace): boolean => name === 'pause';
const isControl = (face: ButtonFace): boolean => !isPause(face);

export function Bare(): ReactElement {
  const own = useView(ownField);
  const isPlayed = useView(view => !view.display?.isWatched);
  const {isWide, style} = useShape(own);
  return (
    <div className="arrangement">
      <div className="bare" data-shape={isWide ? 'wide' : 'tall'} style={style}>
        <Playfield field={own} />
        <div className="rail">
          {isPlayed && <PlayButtons className="pause" which={isPause} />}
          <div className="trays">
            <Tray field={own} tray="held" />
            <Tray field={own} tray="queue" />
          </div>
          <div className="standing">
            <Readouts which={({player}) => player === undefined} />
            <Sides className="players" />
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
