import {cleanNickname} from '../../src/text/nickname.ts';

test.each([
  ['a zero-width space', '\u200b'],
  ['Hangul fillers', '\u3164\u115f\u1160\uffa0'],
  ['joiners and a soft hyphen', '\u200d\u2060\u00ad'],
  ['a blank Braille cell', '\u2800'],
  ['selectors and tags', '\ufe0f\u{e0041}'],
  ['an accent on nothing', '\u0301'],
  ['a direction mark among spaces', '\u200b \u200f\u3000\u200b'],
  ['a letter that is cut off', `${'\u200b'.repeat(16)}A`],
])('%s is blank', (_, name) => {
  expect(cleanNickname(name)).toBe('');
});

test.each(['Ёж', '蛇', 'e\u0301', '👩\u200d🚀', 'می\u200cرود', '⠁⠃', '.'])(
  '%s is a name',
  name => {
    expect(cleanNickname(` ${name} `)).toBe(name);
  },
);
