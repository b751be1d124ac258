/**
 * @fileoverview The SQL of a place that costs the same in a table of any length.
 *
 * `tallies` counts a table's names by bands of `rank`, at several widths, as a
 * number's digits count ones, tens and hundreds. The names above a rank are
 * then a sum of at most 31 bands of each width. Databases hold these widths.
 */

const STEP = 5;
/** The widest band is about a million points, or 17 minutes. */
const SHIFTS = [0, 5, 10, 15, 20];

/** A table of one column, `column1`. */
export const EVERY_SHIFT = `(VALUES (${SHIFTS.join('), (')}))`;

function namesInBands(row: string, shift: number): string {
  const wider = `AND band >= (${row}.rank >> ${shift + STEP}) << ${STEP}`;
  return `(
    SELECT total(names) FROM tallies
    WHERE ranking = ${row}.ranking AND mode = ifnull(${row}.mode, '')
      AND variant = ${row}.variant AND shift = ${shift}
      AND band < ${row}.rank >> ${shift} ${shift === SHIFTS.at(-1) ? '' : wider})`;
}

/** How many of a table's names have a better rank than a row's. */
export function namesAbove(row: string): string {
  return SHIFTS.map(shift => namesInBands(row, shift)).join(' + ');
}

/** The place of a name's best entry. Of equals, the earlier is first. */
export function placeOf(row: string): string {
  const equals = `(
    SELECT count(*) FROM scores INDEXED BY leaders_in_order
    WHERE leads AND ranking = ${row}.ranking AND mode IS ${row}.mode
      AND variant = ${row}.variant AND rank = ${row}.rank AND id <= ${row}.id)`;
  return `${namesAbove(row)} + ${equals}`;
}
