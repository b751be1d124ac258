import fc from 'fast-check';

/** Each row has a gap, and half of its other squares are filled. */
export const BOARDS = fc.array(
  fc
    .tuple(fc.nat(1023), fc.nat(9))
    .map(([row, gap]) => (row & ~(1 << gap)).toString(2).padStart(10, '0'))
    .map(row => row.replaceAll('0', '.').replaceAll('1', '#')),
  {minLength: 2, maxLength: 6},
);
export const PIECES = fc.constantFrom(...'IOTTTSZJL');
