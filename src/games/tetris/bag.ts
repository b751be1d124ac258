import {type Random, seededRandom, shuffled} from '../core/random.ts';
import {type Kind, KINDS} from './pieces.ts';

/** The pieces to come: any opening, then all seven shuffled, over and over. */
export interface Bag {
  readonly random: Random;
  /** Never fewer than seven, which is more than any mode shows. */
  readonly coming: Kind[];
}

export function newBag(seed: number, opening: readonly Kind[]): Bag {
  const bag = {random: seededRandom(seed), coming: [...opening]};
  refill(bag);
  return bag;
}

export function draw(bag: Bag): Kind {
  const kind = bag.coming.shift()!;
  refill(bag);
  return kind;
}

/** The rest of the seven that follow the first `shown`, in the order of `KINDS`. */
export function leftAfter({coming}: Bag, shown: number): readonly Kind[] {
  const end = shown + ((coming.length - shown) % KINDS.length);
  if (end === shown) return KINDS;
  const rest = coming.slice(shown, end);
  return KINDS.filter(kind => rest.includes(kind));
}

function refill({random, coming}: Bag): void {
  if (coming.length < KINDS.length) coming.push(...shuffled(random, KINDS));
}
