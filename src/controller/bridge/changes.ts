/**
 * @fileoverview A view as the differences from the last. A step of a game moves
 * a few cells, and all else need be neither copied nor looked at.
 */

/** The keys that lead to a value, and what it has become. */
export type Change = readonly [path: readonly string[], value: unknown];

type Tree = Readonly<Record<string, unknown>>;

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

function haveSameKeys(a: Tree, b: Tree): boolean {
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length;
  }
  for (const key in a) if (!(key in b)) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

function haveSameCells(a: unknown, b: unknown): boolean {
  if (!(a instanceof Uint8Array && b instanceof Uint8Array)) return false;
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    if (a[index] !== b[index]) return false;
  }
  return true;
}

/** What turns `before` into `after`. Both are plain data and `Uint8Array`s. */
export function changesBetween(
  before: unknown,
  after: unknown,
  root: readonly string[] = [],
): Change[] {
  const changes: Change[] = [];
  const path = [...root];
  function compare(a: unknown, b: unknown): void {
    if (ArrayBuffer.isView(a) || ArrayBuffer.isView(b)) {
      if (!haveSameCells(a, b)) changes.push([[...path], b]);
    } else if (isTree(a) && isTree(b) && haveSameKeys(a, b)) {
      for (const key in b) {
        if (a[key] === b[key]) continue;
        path.push(key);
        compare(a[key], b[key]);
        path.pop();
      }
    } else {
      changes.push([[...path], b]);
    }
  }
  if (before !== after) compare(before, after);
  return changes;
}

function withChange(tree: unknown, [[key, ...rest], value]: Change): unknown {
  if (key === undefined) return value;
  const branch = withChange((tree as Tree)[key], [rest, value]);
  if (Array.isArray(tree)) return tree.with(Number(key), branch);
  return {...(tree as Tree), [key]: branch};
}

/** A changed copy, which shares all that is not changed. */
export function withChanges<T>(tree: T, changes: readonly Change[]): T {
  return changes.reduce<unknown>(withChange, tree) as T;
}
