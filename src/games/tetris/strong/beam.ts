import {WIDTH} from '../stack.ts';

const {clz32, imul} = Math;

/** A node is a board, and then these numbers. */
export enum Field {
  /** A kind, or `NO_KIND`. */
  Held = 10,
  /** The index of the next piece among those on show. */
  Next,
  Streak,
  Difficult,
  /** Rows of garbage that wait, and that have risen, their holes unknown. */
  Waiting,
  Risen,
  /** The lines that have counted since the search began. */
  Lines,
  /** 1 once there has been a perfect clear. */
  Emptied,
  /** 0, `WON` or `LOST`. */
  Ending,
  /** The slot in the beam before, and the move from there. */
  Parent,
  Move,
}
export const NODE_SIZE = Field.Move + 1;

/** The best nodes found at one depth, with no stack twice. */
export class Beam {
  readonly nodes: Int32Array;
  /** What each node has earned, and that plus what its stack promises. */
  readonly earned: Float64Array;
  readonly values: Float64Array;
  size = 0;
  /** A node must be worth more than this to get in. */
  floor = -Infinity;
  /** Slots, as a heap with the worst on top. */
  private readonly heap: Int32Array;
  /** By the low bits of a hash: the whole hash, and the value that it had. */
  private readonly table: Float64Array;

  constructor(private readonly width: number) {
    const entries = 8 << (32 - clz32(width));
    const floats = new Float64Array(2 * width + 2 * entries);
    const whole = new Int32Array(width * (NODE_SIZE + 1));
    this.earned = floats.subarray(0, width);
    this.values = floats.subarray(width, 2 * width);
    this.table = floats.subarray(2 * width);
    this.heap = whole.subarray(0, width);
    this.nodes = whole.subarray(width);
  }

  offer(node: Int32Array, earned: number, value: number): void {
    if (value <= this.floor || this.hasSeen(node, value)) return;
    const {heap, nodes, values, width} = this;
    const isFull = this.size === width;
    const slot = isFull ? heap[0] : this.size++;
    for (let i = 0; i < NODE_SIZE; i++) nodes[slot * NODE_SIZE + i] = node[i];
    this.earned[slot] = earned;
    values[slot] = value;
    heap[isFull ? this.sink(value) : this.rise(slot, value)] = slot;
    if (this.size === width) this.floor = values[heap[0]];
  }

  /** The slots, best first. */
  ranked(): number[] {
    const {values} = this;
    const slots = Array.from({length: this.size}, (_, slot) => slot);
    return slots.sort((a, b) => values[b] - values[a]);
  }

  read(slot: number, node: Int32Array): void {
    const {nodes} = this;
    for (let i = 0; i < NODE_SIZE; i++) node[i] = nodes[slot * NODE_SIZE + i];
  }

  /** Two orders of the same moves would fill the beam with one stack. */
  private hasSeen(node: Int32Array, value: number): boolean {
    const {table} = this;
    let hash = 1;
    for (let i = 0; i < WIDTH + 4; i++) {
      hash = imul(hash ^ node[i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const at = (hash << 1) & (table.length - 1);
    if (table[at] === hash && table[at + 1] >= value) return true;
    table[at] = hash;
    table[at + 1] = value;
    return false;
  }

  private rise(from: number, value: number): number {
    const {heap, values} = this;
    let at = from;
    while (at > 0 && values[heap[(at - 1) >> 1]] > value) {
      heap[at] = heap[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    return at;
  }

  private sink(value: number): number {
    const {heap, values, size} = this;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && values[heap[child + 1]] < values[heap[child]]) {
        child++;
      }
      if (values[heap[child]] >= value) break;
      heap[at] = heap[child];
      at = child;
    }
    return at;
  }
}
