import type {BotFlags} from '../bot_flags.ts';
import type {FormatFlags} from '../score_formats.ts';

export const DEFAULT_GAMES = {matches: 1, alone: 5} as const;

export interface TournamentFlags extends BotFlags, FormatFlags {
  readonly games?: number;
  readonly seed?: number;
  readonly out?: string;
  readonly maxPieces: number;
  readonly maxMinutes: number;
}
