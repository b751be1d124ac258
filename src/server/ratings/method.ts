/** @fileoverview Which seats a match rates, and what it does to their ratings. */

import {rate, rating} from 'openskill';

import {FIRST_RATING} from '../../online/ladders.ts';
import type {PlayedSeat} from '../../online/ratings.ts';

const NEWCOMER = rating();
/** So a skill of nothing is a rating of nothing. */
const POINTS_PER_SKILL = FIRST_RATING / NEWCOMER.mu;

/** What openskill believes of a player: the likeliest skill, and its doubt. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

export interface Rated extends Skill {
  readonly before: number;
  readonly after: number;
  readonly isWin: boolean;
}

function shown({mu}: Skill): number {
  return Math.round(mu * POINTS_PER_SKILL);
}

/** A name on several seats has its worst, so that it gets no second chance. */
function contenders(seats: readonly PlayedSeat[]): PlayedSeat[] {
  const worstFirst = seats.toSorted((a, b) => b.place - a.place);
  return seats.filter(
    seat =>
      seat.name !== '' &&
      seat ===
        worstFirst.find(
          ({name, ranking}) => name === seat.name && ranking === seat.ranking,
        ),
  );
}

/** By seat; `null` for one that faced no other name of its ranking. */
export function rateSeats(
  seats: readonly PlayedSeat[],
  skillOf: (seat: PlayedSeat) => Skill | undefined,
): Array<Rated | null> {
  const all = contenders(seats);
  return seats.map(seat => {
    const field = all.filter(({ranking}) => ranking === seat.ranking);
    const own = field.indexOf(seat);
    if (own < 0 || field.length < 2) return null;
    const teams = field.map(each => [skillOf(each) ?? NEWCOMER]);
    const rank = field.map(({place}) => place);
    const [old] = teams[own];
    const [next] = rate(teams, {rank})[own];
    const beatsAny = rank.some(place => place > seat.place);
    const isBeaten = rank.some(place => place < seat.place);
    const isWin = beatsAny && !isBeaten;
    // openskill may move a shared first place down, and a shared last one up.
    const least = isWin ? old.mu : 0;
    const most = isBeaten && !beatsAny ? old.mu : Infinity;
    const skill = {...next, mu: Math.min(Math.max(next.mu, least), most)};
    return {...skill, before: shown(old), after: shown(skill), isWin};
  });
}
