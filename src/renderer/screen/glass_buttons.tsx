/** @fileoverview The few buttons that the glass needs when there is no case. */

import {
  type MouseEvent,
  type ReactElement,
  useLayoutEffect,
  useRef,
} from 'react';

import type {ButtonFace, ButtonIcon} from '../../controller/view.ts';
import {tapUnlessPointed, watchDeck} from '../input/pointers.ts';
import {send, useView} from '../store.ts';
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
  review:
    'M8 1a7 7 0 0 1 5.9 10.8L19.5 17 17 19.5l-5.2-5.6A7 7 0 1 1 8 1z' +
    'M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z',
  retry: 'M8 0v3.2A8.2 8.2 0 1 1 2 11h3a5.2 5.2 0 1 0 3-4.6V10L2 5z',
};

function useFaces(which: (face: ButtonFace) => boolean): ButtonFace[] {
  return useView(({buttons}) =>
    buttons.filter(face => face.onGlass && which(face)),
  );
}

interface GlassButtonProps extends ButtonFace {
  readonly onClick: (event: MouseEvent) => void;
}

function GlassButton(props: GlassButtonProps): ReactElement {
  const {name, label, onGlass = 'label', onClick} = props;
  return (
    <button data-name={name} aria-label={label} title={label} onClick={onClick}>
      {onGlass === 'label' ? label : <Icon outline={ICONS[onGlass]} />}
    </button>
  );
}

interface PlayButtonsProps {
  readonly className: string;
  readonly which: (face: ButtonFace) => boolean;
}

/** As on the case, they act as a finger comes down, and can be held. */
export function PlayButtons({
  className,
  which,
}: PlayButtonsProps): ReactElement {
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => watchDeck(group.current!), []);
  return (
    <div className={`glass-buttons ${className}`} ref={group}>
      {useFaces(which).map(face => (
        <GlassButton
          key={face.name}
          {...face}
          onClick={event => tapUnlessPointed(event, face.name)}
        />
      ))}
    </div>
  );
}

/** These wait for the click, which would otherwise fall on the screen that they lead to. */
export function PlaybackButtons(): ReactElement {
  return (
    <div className="glass-buttons playback">
      {useFaces(() => true).map(face => (
        <GlassButton
          key={face.name}
          {...face}
          onClick={() => send({type: 'tap', key: `Button:${face.name}`})}
        />
      ))}
    </div>
  );
}
