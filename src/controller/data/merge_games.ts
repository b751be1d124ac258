import {checksum} from '../../games/core/checksum.ts';
import {decodeInputs} from '../../games/core/input_log.ts';
import {isImported} from '../records/imported.ts';
import type {GameWrite, Save} from '../records/write_rules.ts';
import type {StoredGame} from '../store/types.ts';

const setupOf = ({mode, variant, seed, online}: StoredGame): string =>
  [mode, variant, seed, online?.seat].join();
const contentOf = (game: StoredGame): string =>
  [setupOf(game), game.stats.time, game.score, checksum(game.inputs)].join();
/** A game that went on differently in two places is kept twice, as `ID~SUM`. */
const rootOf = ({id}: StoredGame): string => id.split('~')[0];

/** Whether `game` was `earlier` once, or is so still. */
function leadsTo(earlier: StoredGame, game: StoredGame): boolean {
  const {inputs, stats} = earlier;
  if (setupOf(earlier) !== setupOf(game)) return false;
  if (!game.inputs.startsWith(inputs)) return false;
  if (game.inputs === inputs) return game.stats.time >= stats.time;
  const next = decodeInputs(game.inputs)[decodeInputs(inputs).length];
  return next.time >= stats.time;
}

/** Gives the writes for each of `saves`; none for a game that is `here` already. */
export function merger(
  here: readonly StoredGame[],
  saves: readonly Save[],
): (save: Save) => GameWrite[] {
  const lists = new Map<string, StoredGame[]>();
  const under = (key: string): StoredGame[] =>
    lists.get(key) ?? lists.set(key, []).get(key)!;
  const roots = new Set(saves.map(({game}) => rootOf(game)));
  // A game whose id the file lacks can stand for one of the file's.
  for (const game of here)
    under(roots.has(rootOf(game)) ? rootOf(game) : contentOf(game)).push(game);
  const unfinished = here.filter(({status}) => status === 'playing');
  return ({game, ...save}) => {
    const family = under(rootOf(game));
    if (family.some(own => leadsTo(game, own))) return [];
    const at = family.findIndex(own => leadsTo(own, game));
    const [earlier] = at < 0 ? [] : family.splice(at, 1);
    const twin = earlier ? undefined : under(contentOf(game)).pop();
    // A game that was only opened as a replay gives way to the player's own.
    if (twin && (!isImported(twin) || isImported(game))) return [];
    const fork = `${rootOf(game)}~${checksum(contentOf(game))}`;
    const isTaken = family.some(own => own.id === game.id);
    const id = earlier?.id ?? (isTaken ? fork : game.id);
    // The menu offers the latest game, which must stay this device's own.
    const rivals = game.status === 'playing' && !earlier ? unfinished : [];
    const dates = rivals.filter(own => own.mode === game.mode).map(g => g.date);
    const date = Math.min(game.date, Math.min(...dates) - 1);
    const saving = {...save, id, game: {...game, id, date}};
    family.push(saving.game);
    // A game that is over never changes, so it has to make room.
    const old = earlier?.status === 'abandoned' ? earlier : twin;
    return old ? [{kind: 'remove', id: old.id}, saving] : [saving];
  };
}
