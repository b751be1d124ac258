import {useLayoutEffect, useState} from 'react';

import type {Look, View} from '../../controller/view.ts';
import {useView} from '../store.ts';
import {type Body, bodyFor, fit} from './body.ts';

/** A question is about what was there before it, so it wants no change. */
function wantedBy({display, panel}: View): Body | undefined {
  if (panel?.kind === 'question') return undefined;
  return display && panel?.kind !== 'menu' ? bodyFor(display) : 'upright';
}

function useWantedBody(): Body {
  const wanted = useView(wantedBy);
  const [last, setLast] = useState(wanted ?? 'upright');
  if (wanted && wanted !== last) setLast(wanted);
  return wanted ?? last;
}

/** Keeps the styles' unit and body suited to the element that holds the app. */
export function useFit(container: HTMLElement, layout: Look['layout']): void {
  const wanted = useWantedBody();
  useLayoutEffect(() => {
    const root = document.documentElement;
    const apply = (): void => {
      const room = container.getBoundingClientRect();
      const {body, fills, rem} = fit(room, layout, wanted);
      root.style.fontSize = `${rem}px`;
      Object.assign(root.dataset, {body, fills, layout});
    };
    apply();
    const observer = new ResizeObserver(apply);
    observer.observe(container);
    return () => observer.disconnect();
  }, [container, layout, wanted]);
}
