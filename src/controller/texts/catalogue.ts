import {createInstance} from 'i18next';

import {type Language, LANGUAGES} from '../settings/preferences.ts';
import {RESOURCES} from './resources.ts';

export interface Translate {
  /** `values` fill the text's placeholders; `count` also picks its plural. */
  (key: string, values?: Readonly<Record<string, string | number>>): string;
  /** A list of texts; empty if there is none. */
  list(key: string): readonly string[];
  has(key: string): boolean;
  readonly language: Language;
}

/** An option for one seat, such as `das2`, has the texts of the one for all. */
const SEAT_OPTION = /^option\.(\w+)([2-4])\.(.+)$/;

const translators = new Map<Language, Translate>();

function createTranslator(language: Language): Translate {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    fallbackLng: 'en',
    resources: {},
    initAsync: false,
    // Views treat every text as text, so nothing needs escaping here.
    interpolation: {escapeValue: false},
  });
  for (const tag of new Set([language, 'en'] as const)) {
    for (const texts of RESOURCES[tag]) {
      i18n.addResourceBundle(tag, 'translation', texts, true, true);
    }
  }

  // Every frame asks for the same few texts.
  const plain = new Map<string, string>();
  const lists = new Map<string, unknown>();
  function translate(key: string, values?: object): string {
    if (values) return i18n.t(key, {...values});
    const text = plain.get(key) ?? lookUp(key);
    plain.set(key, text);
    return text;
  }
  function lookUp(key: string): string {
    const [, name, number, part] = SEAT_OPTION.exec(key) ?? [];
    if (!name) return i18n.t(key);
    const text = i18n.t(`option.${name}.${part}`);
    return i18n.t([`seatOption.${part}`, 'seatOption.other'], {text, number});
  }
  function list(key: string): readonly string[] {
    const texts: unknown = lists.get(key) ?? i18n.t(key, {returnObjects: true});
    lists.set(key, texts);
    return Array.isArray(texts) ? texts : [];
  }
  const has = (key: string): boolean =>
    i18n.exists(key.replace(SEAT_OPTION, 'option.$1.$3'));
  return Object.assign(translate, {list, has, language});
}

export function translator(language: Language): Translate {
  const translate = translators.get(language) ?? createTranslator(language);
  translators.set(language, translate);
  return translate;
}

/** The first of the locales, such as `ru-RU` or `zh_CN.UTF-8`, that we speak. */
export function chooseLanguage(locales: readonly string[]): Language {
  for (const locale of locales) {
    const [tag] = locale.toLowerCase().split(/[-_.@]/);
    const language = LANGUAGES.find(language => language === tag);
    if (language) return language;
  }
  return 'en';
}

/** A translator that is always in the language that `current` gives. */
export function following(current: () => Language): Translate {
  const now = (): Translate => translator(current());
  const translate = Object.assign(
    (...asked: Parameters<Translate>) => now()(...asked),
    {
      list: (key: string) => now().list(key),
      has: (key: string) => now().has(key),
    },
  );
  return Object.defineProperty(translate, 'language', {
    get: current,
  }) as Translate;
}
