import {LANGUAGES} from '../../../src/controller/settings/preferences.ts';
import {optionValue} from '../../../src/controller/texts/phrases.ts';
import {
  RESOURCES,
  translator,
} from '../../../src/controller/texts/resources.ts';
import {MODES} from '../../../src/games/modes.ts';
import {
  formatBest,
  formatPace,
  formatTime,
} from '../../../src/online/text/format.ts';
import {hasEnd} from '../../support/games.ts';
import {App} from '../support.ts';

const PLURAL = /_(zero|one|two|few|many|other)$/;

function flatten(value, path = '') {
  if (typeof value === 'string') return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) =>
    flatten(inner, path ? `${path}.${key}` : key),
  );
}

const textsOf = language => RESOURCES[language].flatMap(file => flatten(file));

/** Each key with its placeholders, such as `tally wins`. */
function outline(language) {
  const lines = textsOf(language).map(([key, text]) => {
    const names = [...text.matchAll(/{{(\w+)/g)].map(([, name]) => name);
    const given = names.filter(name => name !== 'count').sort();
    return [key.replace(PLURAL, ''), ...given].join(' ');
  });
  return [...new Set(lines)].sort();
}

describe.each(LANGUAGES)('%s', language => {
  test('has the keys and placeholders of every other language', () => {
    for (const other of LANGUAGES)
      expect(outline(language)).toEqual(outline(other));
  });

  test('has every plural form', () => {
    const keys = textsOf(language).map(([key]) => key);
    const {pluralCategories} = new Intl.PluralRules(language).resolvedOptions();
    const wanted = keys
      .filter(key => PLURAL.test(key))
      .flatMap(key =>
        pluralCategories.map(form => key.replace(PLURAL, `_${form}`)),
      );
    expect(wanted.length).toBeGreaterThan(0);
    expect(keys).toEqual(expect.arrayContaining(wanted));
  });

  test('says one thing for a key that two files have', () => {
    const texts = textsOf(language);
    const last = new Map(texts);
    expect(texts.filter(([key, text]) => last.get(key) !== text)).toEqual([]);
  });
});

test.each(MODES.map(({id}) => id))(
  'no screen of %s shows a bare key',
  async mode => {
    const app = await App.open({mode});
    for (const page of ['Options', 'Watch', 'Scores', 'Settings', 'Help']) {
      await app.choose(page);
      app.tap('Escape');
    }
    await app.choose('Options', 'Keys');
    app.tap('Escape');
    await app.choose('New game');
    app.tap('KeyP', 'Enter');
    if (hasEnd(mode)) {
      await app.runOut();
      await app.choose('Watch replay');
    }
    const shown = JSON.stringify(app.changes, (name, value) =>
      ['id', 'cursor', 'cells'].includes(name) ? undefined : value,
    );
    expect(shown.match(/[a-z]{3,}\.[a-z][\w.-]+|{{\w+/g)).toBeNull();
  },
);

test('plurals follow the language', () => {
  const chart = count => translator('ru')('chart', {count, first: 1, last: 2});
  expect(
    [chart(21), chart(3), chart(11)].map(text => text.split(':')[0]),
  ).toEqual(['Последняя 21 игра', 'Последние 3 игры', 'Последние 11 игр']);
});

test('times read as a stopwatch does', () => {
  expect([
    formatBest('time', 65_432),
    formatTime(59_999, 1),
    formatTime(3_723_004, 0),
    formatPace(-1250),
    formatPace(0),
  ]).toEqual(['1:05.432', '0:59.9', '1:02:03', '-1.3', '+0.0']);
});

test('an option for one seat has the texts of the one for all', () => {
  const t = translator('en');
  expect([
    t('option.das2.label'),
    optionValue(t, 'opponent3', 'human'),
  ]).toEqual(['Repeat delay, player 2', 'Friend']);
});
