import {Cell} from '../../core/cell.ts';
import {OUTSIDE, type Place, type Shape} from '../geometry.ts';
import {HEADINGS} from '../heading.ts';
import {neighbourTable} from './search.ts';

const OURS = 1;
const THEIRS = 2;

/** Shares the empty places out by who can get to each first. */
export class Territory {
  private readonly neighbours: Int32Array;
  private readonly queue: Int32Array;
  /** For each place, the steps to it from the nearer head, plus one. */
  private readonly depth: Int32Array;
  /** Who gets there first: `OURS`, `THEIRS`, or both in a dead heat. */
  private readonly owner: Uint8Array;

  constructor(shape: Shape) {
    const area = shape.width * shape.height;
    this.neighbours = neighbourTable(shape);
    this.queue = new Int32Array(area);
    this.depth = new Int32Array(area);
    this.owner = new Uint8Array(area);
  }

  /** How many more places are ours than the average rival's, given the heads. */
  lead(cells: Uint8Array, ours: Place, theirs: readonly Place[]): number {
    const {neighbours, queue, depth, owner} = this;
    depth.fill(0);
    const heads = [ours, ...theirs];
    queue.set(heads);
    for (const head of heads) {
      depth[head] = 1;
      owner[head] = head === ours ? OURS : THEIRS;
    }
    let won = 0;
    let lost = 0;
    for (let next = 0, end = heads.length; next < end; next++) {
      const from = queue[next];
      if (owner[from] === OURS) won++;
      if (owner[from] === THEIRS) lost++;
      for (let way = 0; way < HEADINGS.length; way++) {
        const to = neighbours[from * HEADINGS.length + way];
        if (to === OUTSIDE || cells[to] !== Cell.Empty) continue;
        if (depth[to] === 0) {
          depth[to] = depth[from] + 1;
          owner[to] = owner[from];
          queue[end++] = to;
        } else if (depth[to] > depth[from]) {
          owner[to] |= owner[from];
        }
      }
    }
    return won - lost / theirs.length;
  }

  /** The empty places next to one. */
  around(cells: Uint8Array, place: Place): Place[] {
    const first = place * HEADINGS.length;
    return HEADINGS.map(way => this.neighbours[first + way]).filter(
      next => cells[next] === Cell.Empty,
    );
  }
}
