import {type Entry, TABLE_LENGTH} from '../../network/api.ts';
import type {Statements} from './statements.ts';

interface Known {
  readonly leaders: readonly Entry[];
  /** The last entry that has had its chance to be among them. */
  readonly seen: number;
}

function firstOfEachName(entries: readonly Entry[]): Entry[] {
  const names = new Set<string>();
  return entries
    .filter(({nickname}) => !names.has(nickname) && names.add(nickname))
    .slice(0, TABLE_LENGTH);
}

/**
 * The best entry of each of a table's best names. With few names, finding them
 * reads the whole table; so that is done once, and again only if one of them is
 * removed. Otherwise only newer entries are read.
 */
export class Leaders {
  private readonly known = new Map<string, Known>();

  constructor(private readonly sql: Statements) {}

  /** `top` is the table's best entries. */
  of(mode: string | null, variant: string, top: Entry[]): Entry[] {
    // Anyone may ask for any variant, so short tables are not remembered.
    if (top.length < TABLE_LENGTH) return firstOfEachName(top);
    const key = JSON.stringify([mode, variant]);
    const seen = this.sql.lastId.get()!.id;
    const known = this.known.get(key);
    const leaders =
      (known && this.update(mode, variant, known)) ??
      this.search(mode, variant, top);
    this.known.set(key, {leaders, seen});
    return leaders;
  }

  private update(
    mode: string | null,
    variant: string,
    {leaders, seen}: Known,
  ): Entry[] | undefined {
    const ids = leaders.map(({id}) => id);
    const rivals = this.sql.rivals.all({
      mode,
      variant,
      seen,
      ids: JSON.stringify(ids),
    });
    const isWhole = ids.every(id => rivals.some(entry => entry.id === id));
    return isWhole ? firstOfEachName(rivals) : undefined;
  }

  private search(mode: string | null, variant: string, top: Entry[]): Entry[] {
    const leaders = firstOfEachName(top);
    while (leaders.length < TABLE_LENGTH) {
      const names = JSON.stringify(leaders.map(entry => entry.nickname));
      const next = this.sql.topExcept.get(mode, variant, names);
      if (!next) break;
      leaders.push(next);
    }
    return leaders;
  }
}
