/** In code points, of a player's name. */
export const MAX_NAME_LENGTH = 16;

/** White space, and what looks like it: fillers, a blank cell and a notehead. */
const SPACE = /[\p{White_Space}\u3164\uffa0\u2800\u{1D159}]/gu;

/** A letter, with its marks, of a script that may shape it by what follows. */
const SHAPED = String.raw`(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])\p{L}\p{M}*`;

/** Invisible characters, where they change the look of their neighbours. */
const MEANINGFUL = [
  String.raw`(?<=${SHAPED})(?:\u200d|\u200c(?=[\p{L}\p{M}]))`,
  // Emoji: one made of several, a symbol drawn as one, a keycap, a region's flag.
  String.raw`(?<=\p{ExtPict}[\ufe0f\p{EMod}]?)\u200d(?=\p{ExtPict})`,
  String.raw`(?<=(?!\p{EPres})\p{ExtPict})\ufe0f`,
  String.raw`(?<=[\d#*])\ufe0f(?=\u20e3)`,
  String.raw`\u{1F3F4}[\u{E0030}-\u{E007A}]+\u{E007F}`,
  // Selectors of a letter's form, in Japanese names and in Mongolian.
  String.raw`(?<=\p{sc=Han})[\ufe00-\ufe02\u{E0100}-\u{E01EF}]`,
  String.raw`(?<=(?=\p{L})\p{sc=Mongolian})[\u180b-\u180f]`,
];
const INVISIBLE = new RegExp(`(${MEANINGFUL.join('|')})|\\p{DI}`, 'gu');

/** Characters that steer a terminal, and halves of characters. */
const UNSAFE = /[\p{Cc}\p{Cs}]/gu;

/** Characters that leave no ink of their own, such as marks with no letter. */
const INKLESS = /^[ \p{Cf}\p{M}]*$/u;

/** The one spelling of all the texts that look like this one. */
export function normalForm(text: string): string {
  return text
    .replace(SPACE, ' ')
    .replace(INVISIBLE, '$1')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();
}

/** A stranger's words, safe to print and cut to length; empty if blank. */
export function cleanText(text: string, length: number): string {
  // The cut may leave a space or a joiner at the end.
  const cut = normalForm([...normalForm(text)].slice(0, length).join(''));
  return INKLESS.test(cut) ? '' : cut.replace(UNSAFE, '?');
}
