import {MODES} from '../../games/modes.ts';
import {damagedSettings} from '../app.ts';
import {MOST_SUMMARIES, summariesOf} from '../coach/summaries.ts';
import {EARNED} from '../settings/mode_options.ts';
import {Settings} from '../settings/settings.ts';
import type {Store} from '../store/store.ts';

type Texts = Record<string, string>;

/** The texts to store, by name. What is set here stays, and lists are joined. */
export function mergeSettings(store: Store, own: Texts, theirs: Texts): Texts {
  const [here, trial] = [new Settings(store), new Settings(store)];
  const flawsIn = (texts: Texts): string[] => {
    trial.load(texts);
    return damagedSettings(trial).map(({name}) => name);
  };
  here.load(own);
  const missing = Object.keys(theirs).filter(name => !Object.hasOwn(own, name));
  const taken: Texts = {};
  // No setting accepts null, so this finds the names that mean something.
  const known = flawsIn(Object.fromEntries(missing.map(n => [n, 'null'])));
  for (const name of known) {
    // Keys from two sets could clash, or leave a control with none.
    const scheme = /^keys\.[^.]+\./.exec(name)?.[0];
    if (scheme && here.namesUnder(scheme).length > 0) continue;
    const flaws = flawsIn({...own, ...taken, [name]: theirs[name]});
    if (flaws.length <= flawsIn(own).length) taken[name] = theirs[name];
  }
  trial.load(theirs);
  for (const name of trial.namesUnder(EARNED)) {
    const setting = {name, fallback: Object(), accepts: Boolean};
    const [old, now] = [here.get(setting), trial.get(setting)];
    // A daily attempt may have gone on elsewhere.
    const isFurther = old.id === now.id && now.score > old.score;
    if (!here.has(setting) || isFurther) taken[name] = theirs[name];
  }
  for (const setting of MODES.map(summariesOf)) {
    const kept = here.get(setting);
    const more = trial.get(setting).filter(a => !kept.some(b => a.id === b.id));
    const list = [...more, ...kept].slice(-MOST_SUMMARIES);
    if (list.length > kept.length) taken[setting.name] = JSON.stringify(list);
  }
  return taken;
}
