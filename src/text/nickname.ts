export const MAX_NICKNAME_LENGTH = 16;

/** Characters that steer a terminal, break a line or reorder its text. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A stranger's name, made safe to print and cut to length. */
export function cleanNickname(name: string): string {
  const characters = [...name.trim().replace(UNSAFE, '?')];
  return characters.slice(0, MAX_NICKNAME_LENGTH).join('').trimEnd();
}
