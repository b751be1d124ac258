/** @fileoverview Loads a language's texts only when they are wanted. */

import {type Language, LANGUAGES} from '../settings/preferences.ts';
import {createTranslator, following, type Translate} from './catalogue.ts';

const MODULES: Record<Language, () => Promise<{TEXTS: readonly object[]}>> = {
  en: () => import('./en/index.ts'),
  ru: () => import('./ru/index.ts'),
  zh: () => import('./zh/index.ts'),
};

const loaded: Partial<Record<Language, Translate>> = {};

export async function loadLanguage(language: Language): Promise<Translate> {
  const {TEXTS} = await MODULES[language]();
  return (loaded[language] ??= createTranslator(language, TEXTS));
}

/** So that a change takes no time. A failure is told once its language is chosen. */
export function preloadLanguages(): void {
  void Promise.allSettled(LANGUAGES.map(loadLanguage));
}

/**
 * A translator in the language that `wanted` gives. While that is not loaded,
 * it keeps to the last one, and calls `onMissing` once.
 */
export async function translatorFollowing(
  wanted: () => Language,
  onMissing: (language: Language) => void,
): Promise<Translate> {
  let asked = wanted();
  let last = await loadLanguage(asked);
  return following(() => {
    const language = wanted();
    if (language !== asked && !loaded[language]) onMissing(language);
    asked = language;
    return (last = loaded[language] ?? last);
  });
}
