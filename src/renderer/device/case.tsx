/** @fileoverview The moulded case: its print, and its buttons. */

import {
  type ReactElement,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
} from 'react';

import type {ButtonFace, DeviceButton} from '../../controller/view.ts';
import {Bricks} from '../bricks.tsx';
import {tapUnlessPointed, watchDeck} from '../input/pointers.ts';
import {Keys} from '../keys.tsx';
import {store, useView} from '../store.ts';

/** In milliseconds: time for the field's answer to a key to be shown first. */
const SINK_DELAY = 8;

/** Sinks the buttons that are pressed, without React, until told to stop. */
function followPresses(deck: HTMLElement): () => void {
  const sink = (): void => {
    const pressed: readonly string[] = store.getState().pressed;
    for (const button of deck.querySelectorAll('button')) {
      button.classList.toggle('sunk', pressed.includes(button.dataset.name!));
    }
  };
  sink();
  return store.subscribe(({pressed}, before) => {
    if (pressed !== before.pressed) setTimeout(sink, SINK_DELAY);
  });
}

/** All that is printed on the buttons where there are no keys to name. */
const ARROWS: Partial<Record<DeviceButton, string>> = {
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
};

function CaseButton({name, label, keys}: ButtonFace): ReactElement {
  const isTouch = useView(view => view.isTouch);
  return (
    <button
      className="case-button"
      data-name={name}
      // A blank one is only plastic.
      aria-hidden={label === ''}
      tabIndex={label === '' ? -1 : 0}
      onClick={event => tapUnlessPointed(event, name)}
    >
      <span className="legend">{label}</span>{' '}
      <span className="well">
        <Keys captions={isTouch ? (ARROWS[name] ?? '') : keys} />
      </span>
    </button>
  );
}

/** The buttons, each in a place of its own, and the speaker. */
function Deck(): ReactElement {
  const buttons = useView(view => view.buttons);
  const deck = useRef<HTMLDivElement>(null);
  useEffect(() => followPresses(deck.current!), []);
  useLayoutEffect(() => watchDeck(deck.current!), []);
  return (
    <div className="deck" ref={deck}>
      <svg className="compass" viewBox="-10 -10 20 20" aria-hidden>
        <path d="M0-10l3.5 5.5h-7zM0 10l3.5-5.5h-7zM-10 0l5.5 3.5v-7zM10 0L4.5 3.5v-7z" />
      </svg>
      {buttons.map(face => (
        <CaseButton key={face.name} {...face} />
      ))}
      <div className="speaker" />
    </div>
  );
}

/** B R I C K, G A M E: one stroke a letter, each from its own left edge. */
const LETTERS = [
  'M0 3h3.4l1 .9v1.1l-1 1H0V0h3.2l1 1v1.1l-1 .9',
  'M6.8 6V0h3.4l1 1v1.4l-1 1H6.8m2.5 0L11.2 6',
  'M13.7 0v6',
  'M20.2 0h-3l-1 1v4l1 1h3',
  'M22.6 0v6m4.2-6l-2.8 3h-1.4H24l2.9 3',
  'M36.2 0H33l-1 1v4l1 1h3.4V3.1h-1.8',
  'M38.9 6V1l1-1h2.4l1 1v5m0-2.3h-4.4',
  'M45.8 6V0h.4l2.3 3.4L50.8 0h.4v6',
  'M57.7 0h-4v6h4m-4-3h3.2',
].join('');

function Logo(): ReactElement {
  return (
    <svg className="logo" viewBox="-2.5 -1 62 8" aria-hidden>
      <path d={LETTERS} transform="skewX(-12)" />
    </svg>
  );
}

/** Pieces tumble down one side of the screen; a snake climbs the other. */
const PIECES =
  '#. ## .# .. .. ## ## .. .. .# ## .# .. .. #. #. ## .. .. .# .# .# .# .. .. .# ## #.';
const SNAKE =
  '.# .. .. .. .# .# .# ## #. #. #. ## .# .# .# .# ## #. #. #. #. ## .# .# .# ## #. #.';

/** The moulded case, with the screen set into its printed frame. */
export function Case({children}: {children: ReactNode}): ReactElement {
  return (
    <div className="case">
      <div className="shell">
        <div className="print">
          <Logo />
          <Bricks className="ornament tumbling" art={PIECES} />
          <div className="bezel">{children}</div>
          <Bricks className="ornament climbing" art={SNAKE} />
        </div>
      </div>
      <div className="waist" />
      <Deck />
    </div>
  );
}
