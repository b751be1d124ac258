/** @fileoverview Replay files that the player has opened, kept in the history. */

import {checksum} from '../../games/core/checksum.ts';
import {encodeInputs} from '../../games/core/input_log.ts';
import {playThrough} from '../../games/core/recording.ts';
import type {Replay} from '../../games/core/replay.ts';
import type {App} from '../app.ts';
import type {Store} from '../store/store.ts';
import type {GameEntry} from '../store/types.ts';
import {type BareGame, fingerprintOf, storedGameOf} from './stored_games.ts';

export function isImported({online}: GameEntry): boolean {
  return online !== undefined && online.seat === undefined;
}

export function importedId({mode, seed, time, inputs}: Replay): string {
  return `file-${mode.id}-${seed}-${time}-${checksum(encodeInputs(inputs, 0))}`;
}

/** The copies of a game that its leaderboard's history lists. */
export async function copiesOf(
  store: Store,
  game: BareGame,
): Promise<GameEntry[]> {
  const {top, recent} = await store.history(game);
  const ids = [...top, ...recent]
    .filter(({stats}) => stats.time === game.stats.time)
    .map(({id}) => id);
  const alike = await Promise.all([...new Set(ids)].map(id => store.game(id)));
  return alike
    .filter(other => other !== undefined)
    .filter(other => fingerprintOf(other) === fingerprintOf(game));
}

/** It may be anybody's game, so it is no record and no win. It is kept once. */
export function keepImported(app: App, replay: Replay): void {
  const {games, store, clock, whenDone} = app;
  const {names = []} = replay;
  const game = storedGameOf(replay, playThrough(replay).view(), 0);
  whenDone(copiesOf(store, game), copies => {
    if (copies.length > 0) return;
    void games.save({
      ...game,
      id: importedId(replay),
      nickname: names[0] ?? '',
      date: clock.date(),
      status: 'abandoned',
      achievement: null,
      online: {names},
    });
  });
}
