/** @fileoverview Which of a data file's games are new here, and what they replace. */

import {checksum} from '../../games/core/checksum.ts';
import {decodeInputs} from '../../games/core/input_log.ts';
import {isImported} from '../records/imported.ts';
import {fingerprintOf, isSameLeaderboard} from '../records/stored_games.ts';
import type {GameWrite, Save} from '../records/write_rules.ts';
import type {StoredGame} from '../store/types.ts';

/** Each seat of a match has a game of its own. */
function contentOf(game: StoredGame): string {
  return [fingerprintOf(game), game.online?.seat].join();
}

/** A game that went on differently in two places is kept twice, as `ID~SUM`. */
function rootOf({id}: StoredGame): string {
  return id.split('~')[0];
}

/** Whether `game` was `earlier` once, or is so still. */
function leadsTo(earlier: StoredGame, game: StoredGame): boolean {
  const {seed, online, inputs, stats} = earlier;
  const isSameStart =
    isSameLeaderboard(earlier, game) &&
    game.seed === seed &&
    game.online?.seat === online?.seat;
  if (!isSameStart || !game.inputs.startsWith(inputs)) return false;
  if (game.inputs === inputs) return game.stats.time >= stats.time;
  const next = decodeInputs(game.inputs)[decodeInputs(inputs).length];
  return next.time >= stats.time;
}

/** Sets a file's games, one by one, against those that are here. */
export class GameMerger {
  /** By root, the games that the file has too, as they stand here. */
  private readonly families = new Map<string, StoredGame[]>();
  /** By content, the others. Each can stand for one of the file's. */
  private readonly strangers = new Map<string, StoredGame[]>();
  private readonly unfinished: readonly StoredGame[];

  constructor(here: readonly StoredGame[], saves: readonly Save[]) {
    const {families, strangers} = this;
    for (const {game} of saves) families.set(rootOf(game), []);
    for (const game of here) {
      const family = families.get(rootOf(game));
      const content = contentOf(game);
      if (family) family.push(game);
      else strangers.set(content, [...(strangers.get(content) ?? []), game]);
    }
    this.unfinished = here.filter(({status}) => status === 'playing');
  }

  /** None for a game that is here already. */
  writesFor(save: Save): GameWrite[] {
    const {game} = save;
    const family = this.families.get(rootOf(game))!;
    if (family.some(own => leadsTo(game, own))) return [];

    const at = family.findIndex(own => leadsTo(own, game));
    if (at >= 0) {
      const {id, status} = family[at];
      family[at] = {...game, id};
      const saving = {...save, id, game: family[at]};
      // A game that is over never changes, so it has to make room.
      return status === 'abandoned' ? [{kind: 'remove', id}, saving] : [saving];
    }

    const twin = this.strangers.get(contentOf(game))?.pop();
    // A game that was only opened as a replay gives way to the player's own.
    if (twin && (!isImported(twin) || isImported(game))) return [];
    const isTaken = family.some(own => own.id === game.id);
    const id = isTaken
      ? `${rootOf(game)}~${checksum(contentOf(game))}`
      : game.id;
    const saving = {...save, id, game: {...game, id, date: this.dateFor(game)}};
    family.push(saving.game);
    return twin ? [{kind: 'remove', id: twin.id}, saving] : [saving];
  }

  /** The menu offers the latest unfinished game, which must stay this device's own. */
  private dateFor({status, mode, date}: StoredGame): number {
    if (status !== 'playing') return date;
    const rivals = this.unfinished.filter(own => own.mode === mode);
    return Math.min(date, ...rivals.map(own => own.date - 1));
  }
}
