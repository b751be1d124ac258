/** @fileoverview Days in UTC, as `YYYY-MM-DD`. They compare and sort as text. */

/** The first that has a daily game. */
export const FIRST_DAY = '2026-01-01';
const DAY_LENGTH = 86_400_000;

function written(date: number): string {
  return new Date(date).toISOString().slice(0, 10);
}

/** The day of a date in milliseconds. A clock that was never set gets the first. */
export function dayAt(date: number): string {
  return written(Math.max(date, Date.parse(FIRST_DAY)));
}

export function addDays(day: string, count: number): string {
  return written(Date.parse(day) + count * DAY_LENGTH);
}

/** Counted from 1970. */
export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_LENGTH;
}

/** From 0, for Monday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function isDay(value: unknown): value is string {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value))
    return false;
  // Some engines read 30 February as a day in March.
  return !isNaN(Date.parse(value)) && dayAt(Date.parse(value)) === value;
}
