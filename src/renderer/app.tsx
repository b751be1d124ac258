/** @fileoverview The whole page: the handheld, and the lines around it. */

import type {MouseEvent, ReactElement} from 'react';

import type {Hint} from '../controller/view.ts';
import {Case} from './device/case.tsx';
import {Keys} from './keys.tsx';
import {Glass} from './screen/glass.tsx';
import {send, useView} from './store.ts';

function HintItem({hint: {keys, label, key}}: {hint: Hint}): ReactElement {
  const content = (
    <>
      <Keys captions={keys} /> {label}
    </>
  );
  if (key === undefined) return content;
  return <button onClick={() => send({type: 'tap', key})}>{content}</button>;
}

/** What the keys do now, as a legend under the device. */
function Hints(): ReactElement {
  const hints = useView(view => view.hints);
  const caption = useView(view => view.captions.keys);
  return (
    <ul className="hints" aria-label={caption}>
      {hints.map((hint, index) => (
        <li key={index} data-player={hint.player}>
          <HintItem hint={hint} />
        </li>
      ))}
    </ul>
  );
}

function Notice(): ReactElement | null {
  const notice = useView(view => view.notice);
  const dismiss = useView(view => view.captions.dismiss);
  if (notice === null) return null;
  return (
    <div className="notice">
      <p role="alert">{notice}</p>
      <button onClick={() => send({type: 'dismiss'})}>{dismiss}</button>
    </div>
  );
}

/** Read out by screen readers, and seen by nobody. */
function Announcement(): ReactElement {
  const announcement = useView(view => view.announcement);
  return (
    <p className="unseen" role="status">
      {announcement}
    </p>
  );
}

/** A clicked button would keep the focus, and with it Enter and Space. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).matches('input, .selectable')) return;
  event.preventDefault();
}

/** A phone has no other way to leave a text box than its keyboard's. */
function finishTyping(event: MouseEvent): void {
  const target = event.target as Element;
  const box = document.querySelector<HTMLElement>('.editing input');
  if (!box || box.parentElement?.contains(target)) return;
  box.blur();
  // The case's Start is Enter, which closes the box and does nothing else.
  if (target.closest('.deck')) event.stopPropagation();
}

export function App(): ReactElement {
  const layout = useView(view => view.look.layout);
  return (
    <main onMouseDown={keepFocus} onPointerDownCapture={finishTyping}>
      {layout === 'device' ? (
        <Case>
          <Glass />
        </Case>
      ) : (
        <Glass />
      )}
      <Hints />
      <Notice />
      <Announcement />
    </main>
  );
}
