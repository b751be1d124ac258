import type {Choice} from './future.ts';
import type {Position} from './moves.ts';
import {type Route, routeTo} from './routes.ts';
import {Search, type Steps} from './search.ts';
import type {Sight} from './sight.ts';
import type {Skill} from './skills.ts';

export type Plan = Route | 'hold' | 'undecided';

/** What a choice depends on, and neither steering nor a hold changes. */
function situationOf({pieces, stack}: Sight): string {
  return `${pieces} ${stack}`;
}

/** Makes a choice for each piece, and keeps it for as long as it is in reach. */
export class Planner {
  private situation = '';
  private search: Steps<Choice> | undefined;
  private choice: Choice | undefined;

  constructor(private readonly skill: Skill) {}

  /** Whether the next plan will be the first for this piece and stack. */
  isNew(sight: Sight): boolean {
    return this.situation !== situationOf(sight);
  }

  /** The plan so far, with no more thought. */
  recall(sight: Sight, position: Position): Plan {
    const {choice} = this;
    if (!choice || this.isNew(sight)) return 'undecided';
    if (choice.hold && !sight.swapped) return 'hold';
    const {rules, stack} = sight;
    return routeTo(rules, stack, position, choice.place) ?? 'undecided';
  }

  /** The plan after at most `steps` more of the search. */
  plan(sight: Sight, position: Position, steps: number): Plan {
    const kept = this.recall(sight, position);
    if (kept !== 'undecided') return kept;
    if (!this.search || this.isNew(sight)) {
      this.situation = situationOf(sight);
      this.choice = undefined;
      this.search = new Search(sight, this.skill).choose(position);
    }
    for (let step = 0; step < steps && this.search; step++) {
      const {done, value} = this.search.next();
      if (done) [this.choice, this.search] = [value, undefined];
    }
    return this.recall(sight, position);
  }
}
