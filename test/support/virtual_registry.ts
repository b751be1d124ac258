import type {PlayedMatch, Registry} from '../../src/online/ratings.ts';

/** Keeps what rooms hand over. First place gains 20, and any other loses 10. */
export class VirtualRegistry implements Registry {
  readonly matches: PlayedMatch[] = [];
  readonly taken = new Set<string>();
  /** Every answer waits for it. */
  gate: Promise<unknown> = Promise.resolve();

  async checkName({name}: {name: string}) {
    await this.gate;
    return this.taken.has(name)
      ? {name: '', trouble: 'nameTaken' as const}
      : {name, secretHash: `hash of ${name}`};
  }

  async addMatch(match: PlayedMatch) {
    this.matches.push(match);
    await this.gate;
    const isRated = match.seats.every(({name}) => name);
    return match.seats.map(({place}) =>
      isRated ? {before: 1000, after: place === 1 ? 1020 : 990} : null,
    );
  }
}
