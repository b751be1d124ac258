/** @fileoverview Finds where a cup goes, so that two are never mixed. */

import {isDeepStrictEqual} from 'node:util';

import {freshSeed} from '../../games/core/random.ts';
import {UsageError, warn} from '../errors.ts';
import {longFlagOf} from '../mode_flags.ts';
import type {Cup} from './cup.ts';
import {CupFolder} from './folder.ts';

/** With no seed, any cup of these terms is the one that is meant. */
export type Wanted = Omit<Cup, 'seed'> & {readonly seed?: number};

const FLAGS = [
  'seed',
  'games',
  'maxPieces',
  'maxMinutes',
  'deadline',
  'pace',
  'think',
] as const;

function differenceOf(stored: Cup, wanted: Cup): string | undefined {
  if (stored.mode !== wanted.mode) return `it is of ${stored.mode}`;
  if (stored.rules !== wanted.rules) return 'another release played it';
  if (!isDeepStrictEqual(stored.options, wanted.options)) {
    return "the mode's options differ";
  }
  const flag = FLAGS.find(name => stored[name] !== wanted[name]);
  if (flag) {
    return `its ${longFlagOf(flag)} is ${stored[flag] ?? 'the default'}`;
  }
  const namesOf = ({entrants}: Cup): string[] => entrants.map(({name}) => name);
  if (!isDeepStrictEqual(namesOf(stored), namesOf(wanted))) {
    return 'its entrants differ';
  }
  const changed = wanted.entrants.find(
    ({fingerprint}, index) =>
      stored.entrants[index].fingerprint !== fingerprint,
  );
  return changed && `${changed.name} has changed since it began`;
}

/** The cup to play there, or else why it cannot be played there. */
function settleIn(folder: CupFolder, wanted: Wanted): Cup | string {
  const stored = folder.storedCup();
  const cup = {...wanted, seed: wanted.seed ?? stored?.seed ?? freshSeed()};
  if (!stored) {
    const {path, obstacle} = folder;
    return obstacle ? `${path} holds no cup, but has its own ${obstacle}` : cup;
  }
  const difference = differenceOf(stored, cup);
  return difference ? `${folder.path} holds another cup: ${difference}` : cup;
}

/** With no `out`, the first of `cup-MODE`, `cup-MODE-2` and so on that will do. */
export function chooseFolder(
  wanted: Wanted,
  out: string | undefined,
): {folder: CupFolder; cup: Cup} {
  let passed: string | undefined;
  for (let count = 1; ; count++) {
    const name = `cup-${wanted.mode}${count > 1 ? `-${count}` : ''}`;
    const folder = new CupFolder(out ?? name);
    const cup = settleIn(folder, wanted);
    if (typeof cup !== 'string') {
      if (passed && !folder.obstacle) warn(`${passed}; this one begins anew`);
      return {folder, cup};
    }
    if (out !== undefined) {
      throw new UsageError(`${cup}; name a new folder with --out`);
    }
    passed = cup;
  }
}
