/** @fileoverview What a player card brings back. */

import {checksum} from '../../games/core/checksum.ts';
import {playThrough} from '../../games/core/recording.ts';
import {parseReplay} from '../../games/replay_file.ts';
import type {CardTrouble} from '../../online/scores/port.ts';
import {formatBest} from '../../online/text/format.ts';
import type {App} from '../app.ts';
import {restoreAttempt} from '../daily/attempts.ts';
import {copiesOf, isImported} from '../records/imported.ts';
import {fingerprintOf, storedGameOf} from '../records/stored_games.ts';
import {advanceTo} from '../settings/mode_options.ts';
import {NICKNAME} from '../settings/profile.ts';
import {cardTexts} from '../texts/card.ts';
import {variantName} from '../texts/phrases.ts';
import {CARD_SEEN, secretSetting} from './secrets.ts';

/** Stores a replay as the player's own game, outside the outbox, and describes it. */
async function keep(
  app: App,
  file: string,
  nickname: string,
  date: number,
): Promise<string> {
  const {t, store, games, settings} = app;
  const replay = parseReplay(file);
  const scene = playThrough(replay).view();
  const game = storedGameOf(replay, scene, 0);
  const copies = await copiesOf(store, game);
  if (copies.every(isImported)) {
    // A copy that was opened as a file sets no record, so it gives way.
    for (const {id} of copies) void store.remove(id);
    const id = `card-${game.mode}-${checksum(fingerprintOf(game))}`;
    // The one unfinished game that a server takes is a daily that was given up.
    const status = scene.result ? game.status : 'abandoned';
    void games.save({...game, id, nickname, date, status});
    restoreAttempt(app, replay, {id, score: game.score, date});
    if (scene.sequel) advanceTo(settings, replay.mode, scene.sequel);
  }
  const {mode, variant, metric, achievement} = game;
  const options = variant && `, ${variantName(t, variant, replay.mode)}`;
  return `${t(`mode.${mode}.name`)}${options}: ${formatBest(metric, achievement ?? 0)}`;
}

/** Takes the card's name, and resolves to a line for each of its best games. */
export async function restore(
  app: App,
  server: string,
  secret: string,
): Promise<string[] | CardTrouble> {
  const {t, settings, outbox, scoreServer} = app;
  const lines: string[] = [];
  for (let after = 0; ;) {
    const player = await scoreServer.findPlayer(server, {secret, after});
    if (typeof player === 'string') return player;
    const {nickname, games = []} = player;
    if (after === 0) {
      settings.set(secretSetting(server, nickname), secret);
      settings.set(NICKNAME, nickname);
      settings.set(CARD_SEEN, true);
    }
    if (!games.some(({id}) => id > after)) break;
    for (const {id, replay, date} of games) {
      const line = keep(app, replay, nickname, date);
      lines.push(await line.catch(() => cardTexts(t)('unplayable')));
      after = Math.max(after, id);
    }
  }
  outbox.retry();
  return lines;
}
