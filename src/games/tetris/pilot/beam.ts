import type {Future} from './future.ts';

/** The cheapest futures found at one depth, cheapest first. */
export class Beam {
  readonly futures: Future[] = [];

  constructor(private readonly width: number) {}

  offer(future: Future): void {
    const {futures, width} = this;
    if (futures.length === width && future.cost >= futures[width - 1].cost) {
      return;
    }
    // Two orders of the same moves would fill the beam with one stack.
    const isTwin = ({cost, hand}: Future): boolean =>
      cost === future.cost && hand.held === future.hand.held;
    if (futures.some(isTwin)) return;
    const rank = futures.findLastIndex(({cost}) => cost <= future.cost) + 1;
    futures.splice(rank, 0, future);
    if (futures.length > width) futures.pop();
  }
}
