/** @fileoverview The few buttons that the glass needs when there is no case. */

import {type ReactElement, useLayoutEffect, useRef} from 'react';

import type {ButtonFace, ButtonIcon} from '../../controller/view.ts';
import {tapUnlessPointed, watchDeck} from '../input/pointers.ts';
import {useView} from '../store.ts';
import {Icon} from './status.tsx';

const ICONS: Readonly<Record<ButtonIcon, string>> = {
  back: 'M1 10l8-8v5.5h10v5H9V18z',
  pause: 'M4 2h4v16H4zM12 2h4v16h-4z',
  play: 'M4 2l14 8-14 8z',
  slower: 'M2 8h16v4H2z',
  faster: 'M2 8h6V2h4v6h6v4h-6v6H8v-6H2z',
  stepBack: 'M3 3h3v14H3zM17 3v14L7 10z',
  step: 'M14 3h3v14h-3zM3 3v14l10-7z',
  export: 'M8 1h4v7h4l-6 6-6-6h4zM2 16h16v3H2z',
};

interface GlassButtonsProps {
  readonly className: string;
  readonly which: (face: ButtonFace) => boolean;
}

export function GlassButtons({
  className,
  which,
}: GlassButtonsProps): ReactElement {
  const faces = useView(({buttons, panel}) =>
    buttons.filter(face => !panel && face.onGlass && which(face)),
  );
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => watchDeck(group.current!), []);
  return (
    <div className={`glass-buttons ${className}`} ref={group}>
      {faces.map(({name, label, onGlass = 'label'}) => (
        <button
          key={name}
          data-name={name}
          aria-label={label}
          title={label}
          onClick={event => tapUnlessPointed(event, name)}
        >
          {onGlass === 'label' ? label : <Icon outline={ICONS[onGlass]} />}
        </button>
      ))}
    </div>
  );
}
