import {
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useLayoutEffect,
} from 'react';

import {Case} from './device/case.tsx';
import {useFit} from './device/use_fit.ts';
import {Hints} from './hints.tsx';
import {Announcement, Notice} from './messages.tsx';
import {Glass} from './screen/glass.tsx';
import {useView} from './store.ts';

/** A clicked button would keep the focus, and with it Enter and Space. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}

interface AppProps {
  /** The element that the app is in, and takes its size from. */
  readonly container: HTMLElement;
}

/** It comes first, so that the fields measure themselves in the final layout. */
function RootStyle({container}: AppProps): ReactNode {
  const {layout, caseColour, language} = useView(view => view.look);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = language;
    root.dataset.caseColour = caseColour;
  }, [caseColour, language]);
  useFit(container, layout);
  return null;
}

export function App({container}: AppProps): ReactElement {
  const layout = useView(view => view.look.layout);
  return (
    <main onMouseDown={keepFocus}>
      <RootStyle container={container} />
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
