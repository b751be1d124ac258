import type {Summary} from './summaries.ts';

/**
 * The kinds of mistake, each by its key under `habit` in the texts, with the
 * review's reasons that are of that kind.
 */
export const HABITS: Readonly<Record<string, readonly string[]>> = {
  holes: ['coversHole', 'coversMore', 'missesTuck', 'buriesHole'],
  well: ['blocksWell', 'fillsWell'],
  fours: ['missesTetris', 'losesTetris', 'clearsTooSoon'],
  spins: ['missesSpin', 'spoilsSlot', 'losesSpin'],
  clears: ['missesClear', 'clearsFewer', 'missesFinish', 'missesPerfectClear'],
  height: ['topsOut', 'noRoom', 'tooHigh', 'fitsLower'],
  surface: ['uneven', 'deepGap', 'noPlaceForNext'],
  keys: ['finesse', 'needlessKeys'],
  wall: ['hitsWall'],
  bomb: ['hitsBomb'],
  body: ['hitsSelf'],
  rival: ['hitsRival', 'meetsRival', 'cutOff'],
  trap: ['deadEnd', 'shutIn', 'lessRoom', 'trap', 'longTrapped'],
};

export function commonestHabit(
  summaries: readonly Summary[],
): {name: string; count: number} | undefined {
  const countOf = (keys: readonly string[]): number =>
    summaries
      .flatMap(({reasons}) => keys.map(key => reasons[key] ?? 0))
      .reduce((sum, count) => sum + count, 0);
  return Object.entries(HABITS)
    .map(([name, keys]) => ({name, count: countOf(keys)}))
    .sort((a, b) => b.count - a.count)
    .find(({count}) => count > 0);
}
