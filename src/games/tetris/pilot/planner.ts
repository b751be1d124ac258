import {MAX_SEATS} from '../../core/seats.ts';
import type {Position} from '../pieces.ts';
import type {Stack} from '../stack.ts';
import {type Choice, choicesIn, lineAmong, type Turn} from '../strong/judge.ts';
import type {Steps} from '../strong/search.ts';
import {dropped, effectOf, rehearse} from './moves.ts';
import type {Observation} from './observation.ts';
import {type Route, routeTo} from './routes.ts';
import type {Skill} from './skills.ts';
import {fumbled} from './slips.ts';

export type Plan = Route | 'hold' | 'undecided';

/** What a choice depends on, and neither steering nor a hold changes. */
function situationOf({pieces, stack}: Observation): string {
  return `${pieces} ${stack}`;
}

export function leadsThere(
  stack: Stack,
  from: Position,
  {moves, place}: Route,
): boolean {
  const end = rehearse(stack, from, moves)?.end;
  if (!end) return false;
  return effectOf(stack, dropped(stack, end)) === effectOf(stack, place);
}

function* choose(seen: Turn, skill: Skill): Steps<Choice> {
  const {rules, stack, seat} = seen;
  // Equals get the same pieces: were they to open alike, they would draw.
  const opens = rules.attacks && stack.length === 0;
  const choices = choicesIn(seen, skill).filter(
    (_, index) => !opens || index % MAX_SEATS === seat,
  );
  const line = yield* lineAmong(seen, choices, skill);
  return fumbled(seen, line.steps[0], skill);
}

/** Makes a choice for each piece, and keeps it for as long as it is in reach. */
export class Planner {
  private situation = '';
  private search: Steps<Choice> | undefined;
  private choice: Choice | undefined;
  /** The latest route, since following one is cheaper than finding one. */
  private route: Route | undefined;

  constructor(private readonly skill: Skill) {}

  /** Whether the next plan will be the first for this piece and stack. */
  isNew(seen: Observation): boolean {
    return this.situation !== situationOf(seen);
  }

  /** The plan so far, with no more thought. */
  recall(seen: Turn): Plan {
    const {choice, route} = this;
    if (!choice || this.isNew(seen)) return 'undecided';
    if (choice.hold && !seen.swapped) return 'hold';
    const {rules, stack, position} = seen;
    const known = route ? [{...route, moves: route.moves.slice(1)}, route] : [];
    return (
      known.find(way => leadsThere(stack, position, way)) ??
      routeTo(rules, stack, position, choice.place) ??
      'undecided'
    );
  }

  /** The plan after at most `steps` more of the search. */
  plan(seen: Turn, steps: number): Plan {
    let plan = this.recall(seen);
    if (plan === 'undecided') {
      this.think(seen, steps);
      plan = this.recall(seen);
    }
    this.route = typeof plan === 'string' ? undefined : plan;
    return plan;
  }

  private think(seen: Turn, steps: number): void {
    if (!this.search || this.isNew(seen)) {
      this.situation = situationOf(seen);
      this.choice = this.route = undefined;
      this.search = choose(seen, this.skill);
    }
    for (let step = 0; step < steps && this.search; step++) {
      const {done, value} = this.search.next();
      if (done) [this.choice, this.search] = [value, undefined];
    }
  }
}
