import {
  type HTMLAttributes,
  type RefObject,
  useLayoutEffect,
  useRef,
} from 'react';

import type {Row} from '../../controller/view.ts';
import {send, store, useView} from '../store.ts';

/** The id of the line that explains the row under the cursor. */
export const HELP_ID = 'row-help';

interface RowProps<Element> extends HTMLAttributes<Element> {
  readonly ref: RefObject<Element | null>;
  readonly 'data-row': string;
  readonly 'data-cursor': boolean;
}

/** Gives the focus back to the row under the cursor, or else to the game. */
export function focusCursor(): void {
  const row = document.querySelector<HTMLElement>('[data-cursor="true"]');
  if (row) row.focus({preventScroll: true});
  else (document.activeElement as HTMLElement | null)?.blur();
}

/**
 * Ties a row's element to the controller's cursor: the focus follows the
 * cursor, and the cursor follows Tab and the mouse.
 */
export function useRow<Element extends HTMLElement>({
  id,
  help,
}: Row): RowProps<Element> {
  const ref = useRef<Element>(null);
  const hasCursor = useView(({panel}) => panel?.cursor === id);
  const isEditing = useView(({panel}) => panel?.editing === id);
  useLayoutEffect(() => {
    if (!hasCursor || isEditing) return;
    ref.current?.focus({preventScroll: true});
    // Scrolling under a mouse that is choosing would move its target away.
    if (!ref.current?.matches(':hover')) {
      ref.current?.scrollIntoView({block: 'nearest'});
    }
  }, [hasCursor, isEditing]);

  const point = (): void => {
    const {panel} = store.getState();
    if (panel?.cursor !== id && !panel?.editing) send({type: 'point', id});
  };
  return {
    ref,
    tabIndex: 0,
    'data-row': id,
    'data-cursor': hasCursor,
    'aria-describedby': hasCursor && help ? HELP_ID : undefined,
    onFocus: point,
    onPointerMove: ({pointerType, movementX, movementY}) => {
      // A finger that moves is scrolling.
      if (pointerType !== 'touch' && (movementX || movementY)) point();
    },
  };
}
