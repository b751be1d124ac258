import {
  type MouseEvent,
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useRef,
} from 'react';

import type {ButtonFace} from '../../controller/view.ts';
import {watchDeck} from '../input/pointers.ts';
import {Keys} from '../keys.tsx';
import {send, store, useView} from '../store.ts';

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

function CaseButton({name, label, keys}: ButtonFace): ReactElement {
  const key = `Button:${name}`;
  // A click of no count comes from the keyboard or a screen reader.
  const tap = ({detail}: MouseEvent): void => {
    if (detail === 0) send({type: 'tap', key});
  };
  return (
    <button
      className="case-button"
      data-name={name}
      // A blank one is only plastic.
      aria-hidden={label === ''}
      tabIndex={label === '' ? -1 : 0}
      onClick={tap}
    >
      <span className="legend">{label}</span>{' '}
      <span className="well">
        <Keys captions={keys} />
      </span>
    </button>
  );
}

/** The buttons, each in a place of its own, and the speaker. */
export function Deck(): ReactElement {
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
