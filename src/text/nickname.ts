export const MAX_NICKNAME_LENGTH = 16;

/** Characters that steer a terminal, break a line or reorder its text. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/**
 * Characters that leave no ink of their own: spaces, joiners, fillers, marks
 * that need a letter, and the blank Braille cell and notehead.
 */
const INKLESS = /^[\p{White_Space}\p{DI}\p{Cf}\p{M}\u2800\u{1D159}]*$/u;

/** A stranger's words, safe to print and cut to length; empty if blank. */
export function cleanText(text: string, length: number): string {
  const cut = [...text.trim()].slice(0, length).join('').trimEnd();
  return INKLESS.test(cut) ? '' : cut.replace(UNSAFE, '?');
}

export function cleanNickname(name: string): string {
  return cleanText(name, MAX_NICKNAME_LENGTH);
}
