/** @fileoverview Which seats a match rates, and what it does to their ratings. */

import {rate, type Rating as Skill, rating} from 'openskill';

import {FIRST_RATING} from '../../online/ladders.ts';
import type {PlayedSeat, RatingChange} from '../../online/ratings.ts';

const NEWCOMER = rating();

export type Rated = Skill & RatingChange;

/** Only the likeliest skill counts, since less doubt could make a loss a gain. */
function shown({mu}: Skill): number {
  return Math.round((FIRST_RATING * mu) / NEWCOMER.mu);
}

/** By seat; `null` for one that faced no other name of its ranking. */
export function rateSeats(
  seats: readonly PlayedSeat[],
  skillOf: (seat: PlayedSeat) => Skill | undefined,
): Array<Rated | null> {
  const inOrder = seats.toSorted((a, b) => a.place - b.place);
  return seats.map(seat => {
    const named = inOrder.filter(s => s.name && s.ranking === seat.ranking);
    // A name on several seats has its worst, so that it gets no second chance.
    const field = [...new Map(named.map(each => [each.name, each])).values()];
    const own = field.indexOf(seat);
    if (own < 0 || field.length < 2) return null;
    const teams = field.map(each => [skillOf(each) ?? NEWCOMER]);
    const rank = field.map(({place}) => place);
    const [old] = teams[own];
    const [next] = rate(teams, {rank})[own];
    const beatsAny = rank.some(place => place > seat.place);
    const isBeaten = rank.some(place => place < seat.place);
    // openskill may move a shared first place down, and a shared last one up.
    const least = beatsAny && !isBeaten ? old.mu : 0;
    const most = isBeaten && !beatsAny ? old.mu : Infinity;
    const skill = {...next, mu: Math.min(Math.max(next.mu, least), most)};
    return {...skill, before: shown(old), after: shown(skill)};
  });
}
