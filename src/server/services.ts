import type {Log} from '../system/log.ts';
import type {Clerk} from './clerk.ts';
import type {Limits} from './limits.ts';
import type {Lobby} from './protocol/lobby.ts';
import type {Verifier} from './replays/verifier.ts';
import type {Scoreboard} from './scoreboard.ts';

/** What the game port and the web side share. */
export interface Services {
  /** For reading; new scores go through `clerk`. */
  readonly scoreboard: Omit<Scoreboard, 'add' | 'remove'>;
  readonly clerk: Clerk;
  readonly lobby: Lobby;
  readonly verifier: Verifier;
  readonly limits: Limits;
  readonly log: Log;
}
