import type {Overview} from '../controller/store/types.ts';
import {openTabStore} from './play/store/back_end.ts';

/** What the visitor has set in this site's game; nothing if it cannot be read. */
export async function readStoredSettings(): Promise<Overview['settings']> {
  const {store} = openTabStore();
  const {settings} = await store.overview();
  void store.close();
  return settings;
}
