/** @fileoverview Fits weights to samples of play, by least squares. */

import {WEIGHT_UNIT} from '../../src/games/tetris/strong/aims.ts';
import {
  CONSTANT,
  FEATURE_COUNT,
} from '../../src/games/tetris/strong/evaluation.ts';

/** How much of a sample is left after a fit. */
const MEMORY = 0.8;
/** Pull each weight towards 0 and its last value, as so many samples would. */
const RIDGE = 4;
const INERTIA = 10;
/** A miss of more than this is an outlier. */
const FAR = 2;

/** The normal equations: a row for each feature, with the target's sum last. */
const sums = Array.from(
  {length: FEATURE_COUNT},
  () => new Float64Array(FEATURE_COUNT + 1),
);

export interface Sample {
  /** The features of a stack. */
  readonly features: Float64Array;
  /** Those less the features at the end of its path, and then what that earned. */
  readonly change: Float64Array;
}

/** A sample that the weights miss by far counts less, as in Huber's loss. */
function learn(
  weights: Int32Array,
  {features, change}: Sample,
  importance: number,
): void {
  const changed = [FEATURE_COUNT];
  let miss = change[FEATURE_COUNT];
  for (let i = 0; i < FEATURE_COUNT; i++) {
    if (change[i] !== 0) changed.push(i);
    miss -= change[i] * weights[i];
  }
  const weight = importance * Math.min(1, FAR / Math.abs(miss * WEIGHT_UNIT));
  for (let i = 0; i < FEATURE_COUNT; i++) {
    if (features[i] === 0) continue;
    const [row, amount] = [sums[i], weight * features[i]];
    for (const j of changed) row[j] += amount * change[j];
  }
}

/** Takes their mean off each of the lists, and returns it. */
function centre(lists: readonly Float64Array[]): Float64Array {
  const mean = new Float64Array(lists[0].length);
  for (let i = 0; i < mean.length; i++) {
    for (const list of lists) mean[i] += list[i];
    mean[i] /= lists.length;
    for (const list of lists) list[i] -= mean[i];
  }
  return mean;
}

/** Rivals get the same pieces, so their differences are free of that luck. */
export function learnFrom(
  weights: Int32Array,
  rivals: readonly Sample[],
  importance: number,
): void {
  const features = centre(rivals.map(rival => rival.features));
  const change = centre(rivals.map(rival => rival.change));
  learn(weights, {features, change}, importance);
  for (const rival of rivals) learn(weights, rival, importance);
}

/** Sets the weights by Gaussian elimination, and fades the samples so far. */
export function fit(weights: Int32Array): void {
  const rows = sums.map(row => row.slice());
  rows.forEach((row, i) => {
    if (i === CONSTANT) return;
    row[i] += RIDGE + INERTIA;
    row[FEATURE_COUNT] += INERTIA * weights[i];
  });
  rows.forEach((pivot, i) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[i] / pivot[i];
      if (factor === 0) continue;
      for (let j = i; j <= FEATURE_COUNT; j++) row[j] -= factor * pivot[j];
    }
  });
  rows.forEach(
    (row, i) => (weights[i] = Math.round(row[FEATURE_COUNT] / row[i])),
  );
  for (const row of sums) row.forEach((sum, j) => (row[j] = sum * MEMORY));
}
