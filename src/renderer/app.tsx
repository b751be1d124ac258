import type {MouseEvent, ReactElement} from 'react';

import {Case} from './device/case.tsx';
import {Hints} from './hints.tsx';
import {Announcement, Notice} from './messages.tsx';
import {Glass} from './screen/glass.tsx';
import {useView} from './store.ts';

/** A clicked button would keep the focus, and with it Enter and Space. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}

export function App(): ReactElement {
  const layout = useView(view => view.look.layout);
  return (
    <main onMouseDown={keepFocus}>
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
