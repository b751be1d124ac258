/** @fileoverview The controller's view as a store, and the way back to it. */

import {createStore, useStore} from 'zustand';
import {useShallow} from 'zustand/react/shallow';

import {type Change, withChanges} from '../controller/bridge/changes.ts';
import type {Bridge, PageState} from '../controller/bridge/channels.ts';
import type {Command} from '../controller/commands.ts';

export interface State extends PageState {
  /** The page's own: the animation after switching on is showing. */
  readonly isPoweringOn?: boolean;
  /** The page's own: the glass takes all of the room, with no case. */
  readonly isBare?: boolean;
  /** The page's own: the device is worked by touch. */
  readonly isTouch?: boolean;
}

/** What most keys and steps change. It is drawn or played without React. */
const LIVE = /^(pressed|sounds|display,fields,.*,(cells|joins|marks))\b/;

let bridge: Bridge;
let isChangingLiveParts = false;

/** It is empty until `connect` has resolved. A part stays until it changes. */
export const store = createStore(() => ({}) as State);

/** Spares a hundred selectors the changes that none of them looks at. */
const storeForReact: typeof store = {
  ...store,
  subscribe: listener =>
    store.subscribe((state, before) => {
      if (!isChangingLiveParts) listener(state, before);
    }),
};

function apply(changes: readonly Change[]): void {
  isChangingLiveParts = changes.every(([path]) => LIVE.test(path.join()));
  store.setState(withChanges(store.getState(), changes), true);
  isChangingLiveParts = false;
}

/** Keeps the store up to date. Resolves once it holds a whole view. */
export function connect(to: Bridge): Promise<void> {
  bridge = to;
  return new Promise(resolve =>
    bridge.watch(changes => {
      apply(changes);
      resolve();
    }),
  );
}

/** A part of the view, compared one level deep. It must not be a `LIVE` one. */
export function useView<Part>(select: (view: State) => Part): Part {
  return useStore(storeForReact, useShallow(select));
}

/** The place among the display's fields of the one that a finger plays on. */
export function ownField({display}: State): number {
  return Math.max(0, display?.fields.findIndex(({own}) => own) ?? 0);
}

export function send(command: Command): void {
  bridge.send(command);
}
