import type {Sound} from '../../controller/view.ts';

export type Tune = Sound | 'powerOn';

/** Semitones above middle C, and milliseconds. */
type Note = readonly [pitch: number, length: number];

export interface Beep {
  readonly hertz: number;
  /** Seconds from the start of the tune. */
  readonly start: number;
  readonly end: number;
}

const MIDDLE_C = 261.63;

function run(length: number, ...pitches: number[]): Note[] {
  return pitches.map(pitch => [pitch, length]);
}

/** From the most important: the handheld's buzzer has only one voice. */
const TUNES: Readonly<Record<Tune, readonly Note[]>> = {
  win: [...run(90, 12, 19, 16, 21, 19, 26), [23, 180], [26, 90], [31, 420]],
  loss: [...run(120, 10, 5, 8, 1), [3, 180], [-4, 420]],
  record: [...run(60, 26, 31, 26, 31, 33), [38, 220]],
  crash: run(45, 3, -3, 0, -7, -12),
  level: [...run(65, 14, 21, 19, 23), [26, 170]],
  clear: run(42, 17, 24, 21, 29, 33),
  rise: run(35, -12, -8, -5),
  hit: run(30, 9, 2),
  eat: run(40, 21, 28),
  tick: run(80, 19),
  shot: run(14, 31, 24),
  drop: run(24, -2, -9),
  turn: run(18, 14),
  powerOn: [...run(70, 7, 14, 11, 18, 16, 23), [21, 140], [26, 280]],
};

/** The most important of some sounds that came together. */
export function foremost(sounds: readonly Tune[]): Tune | undefined {
  return (Object.keys(TUNES) as Tune[]).find(sound => sounds.includes(sound));
}

export function beepsOf(sound: Tune): Beep[] {
  let time = 0;
  return TUNES[sound].map(([pitch, length]) => ({
    hertz: MIDDLE_C * 2 ** (pitch / 12),
    start: time / 1000,
    end: (time += length) / 1000,
  }));
}
