import type {Style} from '../style.ts';

const LEVELS = {unicode: '▁▂▃▄▅▆▇█', ascii: '_.,-=+*#'};

/** A bar in one character, for a height from 0 to 100. */
export function barSign(height: number, {ascii}: Style): string {
  const levels = ascii ? LEVELS.ascii : LEVELS.unicode;
  return levels[Math.round((height / 100) * (levels.length - 1))];
}
