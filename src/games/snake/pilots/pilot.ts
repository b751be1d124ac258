import type {GameAction} from '../../core/actions.ts';
import type {Pilot, Strength} from '../../core/pilot.ts';
import {distance, neighbour, pointOf, waysOn} from '../geometry.ts';
import type {Observation} from '../observation.ts';
import {buttonFor} from '../steering.ts';
import {cyclesNavigator} from './cycles.ts';
import {duelNavigator} from './duel.ts';
import {exits, type Navigator, noise, type Route} from './navigator.ts';
import {perfectNavigator} from './perfect.ts';
import {soloNavigator} from './solo.ts';

/** Each figure is a share in a hundred. */
interface Lapses {
  /** Of spells spent daydreaming: going straight on, and dodging any way. */
  readonly daydreams: number;
  /** Of obstacles met in a daydream that it runs into. */
  readonly blunders: number;
}

/** Milliseconds that a spell of attention or of daydreaming lasts. */
const SPELL = 1200;

/** A rival's head this many steps away wakes it up. */
const ALARM = 2;

function isDaydreaming(seen: Observation, {daydreams}: Lapses): boolean {
  const {terrain, own, rivals, apples} = seen;
  const spell = Math.floor(own.steppedAt / SPELL);
  // Food in a duel, and the start of a trail, are what differ between games.
  const landmark = apples.at(0) ?? own.tail;
  return (
    !seen.isTruce &&
    noise(spell, own.player, landmark) < daydreams &&
    rivals.every(({head}) => distance(terrain, head, own.head) > ALARM)
  );
}

/** The weaker strengths are the strongest one, not always paying attention. */
function handicapped(navigator: Navigator, lapses: Lapses): Navigator {
  return seen => {
    if (!isDaydreaming(seen, lapses)) return navigator(seen);
    const {terrain, own} = seen;
    const ways = exits(seen, own);
    const ahead = neighbour(terrain, own.head, own.heading);
    if (ways.includes(ahead)) return [ahead];
    const luck = noise(own.steppedAt, own.head);
    if (luck < lapses.blunders) return [];
    return ways.filter((_, index) => index === luck % ways.length);
  };
}

const ALERT: Lapses = {daydreams: 0, blunders: 0};
const DUEL_LAPSES: Readonly<Record<Strength, Lapses>> = {
  easy: {daydreams: 80, blunders: 10},
  medium: {daydreams: 50, blunders: 1},
  hard: ALERT,
};
/** With no food to miss, only mistakes make a pilot weak. */
const CYCLES_LAPSES: Readonly<Record<Strength, Lapses>> = {
  easy: {daydreams: 90, blunders: 25},
  medium: {daydreams: 50, blunders: 4},
  hard: ALERT,
};

function navigatorFor(seen: Observation, strength: Strength): Navigator {
  const {contest, shape} = seen.rules;
  switch (contest.kind) {
    case 'duel':
      return handicapped(duelNavigator(seen), DUEL_LAPSES[strength]);
    case 'rounds':
      return handicapped(cyclesNavigator(seen), CYCLES_LAPSES[strength]);
    case 'solo':
      return perfectNavigator(seen.rules) ?? soloNavigator(shape, contest.goal);
  }
}

function tapsFor(
  {terrain, own, rules}: Observation,
  [next]: Route,
): GameAction[] {
  return waysOn(own.heading)
    .filter(way => neighbour(terrain, own.head, way) === next)
    .flatMap(
      way => buttonFor(rules.steering[own.player], own.heading, way) ?? [],
    );
}

/** Looks once a step, just after it, and taps the turn for the next. */
export function createPilot(strength: Strength): Pilot<Observation> {
  let navigator: Navigator | undefined;

  function route(seen: Observation): Route {
    if (!seen.canMove) return [];
    navigator ??= navigatorFor(seen, strength);
    return navigator(seen);
  }

  return {
    decide(seen) {
      const {own, time, nextLook} = seen;
      // Turns that a person left queued cannot be taken back.
      const taps = own.turns.length > 0 ? [] : tapsFor(seen, route(seen));
      return {taps, wait: nextLook - time};
    },
    hint: seen => route(seen).map(place => pointOf(seen.terrain, place)),
  };
}
