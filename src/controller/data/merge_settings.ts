/** @fileoverview Which of a data file's settings to take. */

import {NAMED_MODES} from '../../games/modes.ts';
import {damagedSettings} from '../app.ts';
import {MOST_SUMMARIES, summariesOf} from '../coach/summaries.ts';
import {attemptSetting} from '../daily/attempts.ts';
import {EARNED} from '../settings/mode_options.ts';
import {Settings} from '../settings/settings.ts';
import type {Store} from '../store/store.ts';

/** Settings as they are stored, by name. */
type Texts = Record<string, string>;

/** Makes settings to read. Nothing is set in them, so nothing reaches the store. */
type Read = (texts: Texts) => Settings;

/** The preferences, options and keys that are not set here, and would work here. */
function newChoices(read: Read, own: Texts, theirs: Texts): Texts {
  const flawsIn = (texts: Texts): string[] =>
    damagedSettings(read(texts)).map(({name}) => name);
  const missing = Object.keys(theirs).filter(name => !Object.hasOwn(own, name));
  // No setting accepts null, so this finds the names that mean something.
  const known = flawsIn(
    Object.fromEntries(missing.map(name => [name, 'null'])),
  );
  const ownFlaws = flawsIn(own).length;
  const taken: Texts = {};
  for (const name of known) {
    // Keys from two sets could clash, or leave a control with none.
    const scheme = /^keys\.[^.]+\./.exec(name)?.[0];
    if (scheme && Object.keys(own).some(key => key.startsWith(scheme)))
      continue;
    const flaws = flawsIn({...own, ...taken, [name]: theirs[name]});
    if (flaws.length <= ownFlaws) taken[name] = theirs[name];
  }
  return taken;
}

/** Whether this is a daily attempt that has gone on elsewhere. */
function isFurther(name: string, here: Settings, there: Settings): boolean {
  const setting = attemptSetting(name);
  const own = here.get(setting);
  const other = there.get(setting);
  return own !== undefined && own.id === other?.id && other.score > own.score;
}

function joinedSummaries(here: Settings, there: Settings): Texts {
  const joined: Texts = {};
  for (const setting of NAMED_MODES.map(summariesOf)) {
    const kept = here.get(setting);
    const ids = new Set(kept.map(({id}) => id));
    const more = there.get(setting).filter(({id}) => !ids.has(id));
    const list = [...more, ...kept].slice(-MOST_SUMMARIES);
    if (list.length > kept.length) joined[setting.name] = JSON.stringify(list);
  }
  return joined;
}

/** The texts to store, by name. What is set here stays, and lists are joined. */
export function mergeSettings(store: Store, own: Texts, theirs: Texts): Texts {
  const read: Read = texts => {
    const settings = new Settings(store);
    settings.load(texts);
    return settings;
  };
  const here = read(own);
  const there = read(theirs);
  const earned = there
    .namesUnder(EARNED)
    .filter(name => !Object.hasOwn(own, name) || isFurther(name, here, there));
  return {
    ...newChoices(read, own, theirs),
    ...Object.fromEntries(earned.map(name => [name, theirs[name]])),
    ...joinedSummaries(here, there),
  };
}
