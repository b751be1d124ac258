import type {Mode} from '../core/mode.ts';
import type {Decision, Pilot} from '../core/pilot.ts';
import type {Field, Scene} from '../core/scene.ts';
import {resolveOptions, type Setup} from '../core/setup.ts';

/** Milliseconds for which a solution waits, once it has nothing more to do. */
const IDLE = 1000;

/** What makes a drill of a mode. */
export interface Changes<State> {
  create(): State;
  /** Absent while the drill goes on, or ends by the mode's own rules. */
  outcome(state: State): 'won' | 'lost' | undefined;
  /** The pieces or steps that remain, which scenes give as their `left`. */
  left?(state: State): number;
  field?(state: State, field: Field): Field;
  /** What the autopilot does, in order. */
  readonly solution: readonly Decision[];
}

function scripted(decisions: readonly Decision[]): Pilot<unknown> {
  let next = 0;
  return {
    decide: () => decisions[next++] ?? {taps: [], wait: IDLE},
    hint: () => [],
  };
}

/** A game that begins in a position and ends at a goal. Its mode is in no list. */
export function drillOf<State>(base: Mode, changes: Changes<State>): Setup {
  const {create, outcome, left, field, solution} = changes;
  const {engine} = base;
  const status = (state: State): Scene['status'] =>
    outcome(state) ?? engine.status(state);
  const view = (state: State): Scene => {
    const scene = engine.view(state);
    const [{score, stats}] = scene.players;
    return {
      ...scene,
      status: status(state),
      fields: scene.fields.map(shown => field?.(state, shown) ?? shown),
      players: [{score, stats: {...stats, ...(left && {left: left(state)})}}],
    };
  };
  const pilot = (): Pilot<unknown> => scripted(solution);
  const mode = {...base, create, engine: {...engine, status, view, pilot}};
  return {mode, options: resolveOptions(base), seed: 0};
}
