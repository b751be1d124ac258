import {readFileSync} from 'node:fs';

import {LANGUAGES} from '../../../src/controller/settings/preferences.ts';

/** Each key, less its plural form, with its placeholders. */
const outline = (texts, path = '') =>
  Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string'
      ? `${path}${key.replace(/_.*/, '')} ${text.match(/{{\w+/g)?.sort()}`
      : outline(text, `${path}${key}.`),
  );

test.each(['coach', 'drills', 'bots', 'daily_pages', 'card', 'data'])(
  '%s.json is whole in every language',
  name => {
    const [en, ...others] = LANGUAGES.map(language => {
      const file = `src/controller/texts/${language}/${name}.json`;
      return new Set(outline(JSON.parse(readFileSync(file, 'utf8'))));
    });
    expect(en.size).toBeGreaterThan(0);
    for (const texts of others) expect(texts).toEqual(en);
  },
);
