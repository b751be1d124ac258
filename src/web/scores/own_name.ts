/** @fileoverview Whose rows are marked as the visitor's own. */

import * as v from 'valibot';
import {create} from 'zustand';
import {persist} from 'zustand/middleware';

import {NICKNAME} from '../../controller/settings/profile.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {readStoredSettings} from '../stored_settings.ts';

const JSON_STRING = v.pipe(v.string(), v.parseJson(), v.string());

interface Names {
  /** The nickname in this browser's game. */
  readonly playing: string;
  /** What the visitor has said on this page; empty for "Not me". */
  readonly chosen?: string;
}

const useNames = create<Names>()(
  persist(() => ({playing: ''}), {name: 'ownName'}),
);

/** Empty if it is not known. */
export function useOwnName(): string {
  return useNames(({playing, chosen}) => chosen ?? playing);
}

export function chooseOwnName(chosen: string): void {
  useNames.setState({chosen});
}

/** A new nickname in the game outdates the choice: pupils share computers. */
export async function readGamesNickname(): Promise<void> {
  const settings = await readStoredSettings();
  const {success, output} = v.safeParse(JSON_STRING, settings[NICKNAME.name]);
  const playing = success ? cleanNickname(output) : '';
  if (playing === useNames.getState().playing) return;
  useNames.setState({playing, chosen: undefined});
}
