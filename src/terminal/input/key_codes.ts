/** @fileoverview What terminals send, as `KeyboardEvent.code` names it. */

const letters = (row: string): string[] => [...row].map(key => `Key${key}`);

/** The keys that type, row by row. */
const TYPING_KEYS = [
  'Backquote',
  ...[...'1234567890'].map(digit => `Digit${digit}`),
  ...['Minus', 'Equal'],
  ...letters('QWERTYUIOP'),
  ...['BracketLeft', 'BracketRight', 'Backslash'],
  ...letters('ASDFGHJKL'),
  ...['Semicolon', 'Quote'],
  ...letters('ZXCVBNM'),
  ...['Comma', 'Period', 'Slash'],
];

/**
 * What those keys type: US, US with Shift, Russian, Ukrainian, Greek and Korean.
 * The first match wins, so a sign always means its key in the US layout.
 */
const LAYOUTS = [
  "`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./",
  '~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:"ZXCVBNM<>?',
  'ё1234567890-=йцукенгшщзхъ\\фывапролджэячсмитьбю.',
  "'1234567890-=йцукенгшщзхїґфівапролджєячсмитьбю.",
  "`1234567890-=;ςερτυθιοπ[]\\ασδφγηξκλ;'ζχψωβνμ,./",
  "`1234567890-=ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ[]\\ㅁㄴㅇㄹㅎㅗㅓㅏㅣ;'ㅋㅌㅊㅍㅠㅜㅡ,./",
].map(layout => [...layout].map(sign => sign.normalize('NFKC')));

const UNPRINTED_KEYS: Readonly<Record<string, string>> = {
  ' ': 'Space',
  '\r': 'Enter',
  '\n': 'Enter',
  '\t': 'Tab',
  '\b': 'Backspace',
  '\x7f': 'Backspace',
  '\x1b': 'Escape',
};

export function keyOfCharacter(character: string): string | undefined {
  // A Chinese input method types Latin letters in full width.
  const plain = character.normalize('NFKC').toLowerCase();
  const layout = LAYOUTS.find(layout => layout.includes(plain));
  return layout ? TYPING_KEYS[layout.indexOf(plain)] : UNPRINTED_KEYS[plain];
}

/** By the last letter of `ESC [ …` or `ESC O …`. */
export const LETTER_KEYS: Readonly<Record<string, string>> = {
  A: 'ArrowUp',
  B: 'ArrowDown',
  C: 'ArrowRight',
  D: 'ArrowLeft',
  F: 'End',
  H: 'Home',
};

/** By the number in `ESC [ N ~`. */
export const TILDE_KEYS: Readonly<Record<number, string>> = {
  1: 'Home',
  2: 'Insert',
  3: 'Delete',
  4: 'End',
  5: 'PageUp',
  6: 'PageDown',
  7: 'Home',
  8: 'End',
};

const KITTY_NUMPAD_0 = 57399;

/** The kitty protocol's numbers for keys that have no character. */
export const KITTY_KEYS: Readonly<Record<number, string>> = {
  ...Object.fromEntries(
    [...'0123456789'].map((digit, i) => [KITTY_NUMPAD_0 + i, `Numpad${digit}`]),
  ),
  57414: 'Enter',
  57417: 'ArrowLeft',
  57418: 'ArrowRight',
  57419: 'ArrowUp',
  57420: 'ArrowDown',
  57441: 'ShiftLeft',
  57447: 'ShiftRight',
};
