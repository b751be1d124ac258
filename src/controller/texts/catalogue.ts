import {type Language, LANGUAGES} from '../settings/preferences.ts';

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
const PLACEHOLDER = /{{(\w+)}}/g;

/** Every text and list under its dotted key, such as `row.back`. */
function flatten(texts: object, prefix = ''): Array<[string, unknown]> {
  return Object.entries(texts).flatMap(([name, value]) =>
    typeof value === 'string' || Array.isArray(value)
      ? [[prefix + name, value]]
      : flatten(value, `${prefix}${name}.`),
  );
}

/** The `files` of texts are merged key by key. A missing text reads as its key. */
export function createTranslator(
  language: Language,
  files: readonly object[],
): Translate {
  const texts = new Map(files.flatMap(file => flatten(file)));
  let plurals: Intl.PluralRules | undefined;

  function pluralOf(key: string, count: number): unknown {
    plurals ??= new Intl.PluralRules(language);
    return texts.get(`${key}_${plurals.select(count)}`);
  }
  function seatText(key: string): string {
    const [, name, number, part] = SEAT_OPTION.exec(key) ?? [];
    if (!name) return key;
    const form = has(`seatOption.${part}`) ? part : 'other';
    const text = translate(`option.${name}.${part}`);
    return translate(`seatOption.${form}`, {text, number});
  }
  function translate(...[key, values]: Parameters<Translate>): string {
    const count = values?.count;
    const plural = typeof count === 'number' ? pluralOf(key, count) : undefined;
    const text = String(plural ?? texts.get(key) ?? seatText(key));
    if (!values) return text;
    return text.replace(
      PLACEHOLDER,
      (place, name) => `${values[name] ?? place}`,
    );
  }
  function list(key: string): readonly string[] {
    const found = texts.get(key);
    return Array.isArray(found) ? found : [];
  }
  function has(key: string): boolean {
    return texts.has(key.replace(SEAT_OPTION, 'option.$1.$3'));
  }
  return Object.assign(translate, {list, has, language});
}

/** For texts that load apart: their translator, in the language that `t` has now. */
export function ownTexts(
  files: Readonly<Record<Language, object>>,
): (t: Pick<Translate, 'language'>) => Translate {
  const made: Partial<Record<Language, Translate>> = {};
  return ({language}) =>
    (made[language] ??= createTranslator(language, [files[language]]));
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

/** A translator that is always the one that `now` gives. */
export function following(now: () => Translate): Translate {
  const translate = Object.assign(
    (...asked: Parameters<Translate>) => now()(...asked),
    {
      list: (key: string) => now().list(key),
      has: (key: string) => now().has(key),
    },
  );
  return Object.defineProperty(translate, 'language', {
    get: () => now().language,
  }) as Translate;
}
