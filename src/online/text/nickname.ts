import {
  cleanText,
  MAX_NAME_LENGTH,
  normalForm,
} from '../../games/core/clean_text.ts';

export const MAX_NICKNAME_LENGTH = MAX_NAME_LENGTH;

export function cleanNickname(name: string): string {
  return cleanText(name, MAX_NICKNAME_LENGTH);
}

/** Whether a name is short enough, either as it is given or as it is kept. */
export function fitsNickname(name: string): boolean {
  return [name, normalForm(name)].some(
    form => [...form].length <= MAX_NICKNAME_LENGTH,
  );
}
