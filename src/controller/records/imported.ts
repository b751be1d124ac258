/** @fileoverview Replay files that the player has opened, kept in the history. */

import equal from 'fast-deep-equal/es6/index.js';

import {checksum} from '../../games/core/checksum.ts';
import {encodeInputs} from '../../games/core/input_log.ts';
import {playThrough} from '../../games/core/recording.ts';
import type {Replay} from '../../games/core/replay.ts';
import type {App} from '../app.ts';
import type {GameEntry} from '../store/types.ts';
import {storedGameOf} from './stored_games.ts';

export function isImported({online}: GameEntry): boolean {
  return online !== undefined && online.seat === undefined;
}

export function importedId({mode, seed, time, inputs}: Replay): string {
  return `file-${mode.id}-${seed}-${time}-${checksum(encodeInputs(inputs, 0))}`;
}

/** It may be anybody's game, so it is no record and no win. It is kept once. */
export function keepImported(app: App, replay: Replay): void {
  const {games, store, clock, whenDone} = app;
  const {names = []} = replay;
  const game = storedGameOf(replay, playThrough(replay).view(), 0);
  whenDone(store.history(game), ({top, recent}) => {
    const isOwn = [...top, ...recent].some(({stats}) =>
      equal(stats, game.stats),
    );
    if (isOwn) return;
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
