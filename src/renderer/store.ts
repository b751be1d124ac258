/** @fileoverview The controller's view as a store, and the way back to it. */

import {createStore, useStore} from 'zustand';
import {useShallow} from 'zustand/react/shallow';

import type {Command} from '../controller/commands.ts';
import type {View} from '../controller/view.ts';
import type {Bridge, PageState} from '../bridge/channels.ts';

let bridge: Bridge;

/** It is empty until `connect` has resolved. */
export const store = createStore(() => ({}) as PageState);

/** Keeps the store up to date. Resolves once it holds a whole view. */
export function connect(to: Bridge): Promise<void> {
  bridge = to;
  return new Promise(resolve =>
    bridge.watch(changed => {
      store.setState(changed);
      resolve();
    }),
  );
}

/**
 * A part of the view. Each arrives as a fresh copy, so it is compared one level
 * deep: select little, and React stays idle while a game is played.
 */
export function useView<Part>(select: (view: View) => Part): Part {
  return useStore(store, useShallow(select));
}

export function send(command: Command): void {
  bridge.send(command);
}
