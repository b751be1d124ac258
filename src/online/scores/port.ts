import {cleanText} from '../../games/core/clean_text.ts';
import type {LeaderboardKey} from '../../games/core/record.ts';
import type {Scene} from '../../games/core/scene.ts';
import type {Setup} from '../../games/core/setup.ts';
import type {Entry} from '../api.ts';
import type {Player, PlayerQuery} from '../players.ts';

const MAX_LENGTH = 100;

/** Why a server has not taken a score, through no fault of the game. */
export type Trouble =
  | 'unreachable'
  /** Something answers there, but not as a score server does. */
  | 'foreign'
  | 'busy'
  /** It is older than the game's mode or rules. */
  | 'outdated'
  /** Another player holds the name. */
  | 'taken';

/** Where a player's name stands in a server's table, by its best game. */
export interface Placing {
  /** From 1. */
  readonly place: number;
  /** Whether that is the table for programs. */
  readonly isProgram: boolean;
  /** The name's best, as text, where the game just sent falls short of it. */
  readonly heldBy?: string;
}

/** What has become of a score. */
export type Delivery =
  | {readonly state: 'sending'}
  /** `renamedTo` is the name that the server has for the player, if another. */
  | {
      readonly state: 'sent';
      readonly placing?: Placing;
      readonly renamedTo?: string;
    }
  /** Only a score that is `waiting` will be tried again. */
  | {readonly state: 'waiting' | 'failed'; readonly trouble: Trouble}
  /** For good. `message` is the server's own, made safe to print. */
  | {
      readonly state: 'refused';
      readonly code: string;
      readonly message: string;
    };

/** A server's refusal, made fit to show: its words are a stranger's. */
export function refusal(code: string, message = code): Delivery {
  return {state: 'refused', code, message: cleanText(message, MAX_LENGTH)};
}

/** A score server's HTTP side. No call rejects, and each gives up in time. */
export interface ScoreServer {
  /** Resolves to `sent`, `waiting` or `refused`. */
  submit(
    address: string,
    nickname: string,
    replay: string,
    secret?: string,
  ): Promise<Delivery>;
  /** Asks about a name, or a card. */
  findPlayer(
    address: string,
    query: PlayerQuery,
  ): Promise<Player | CardTrouble>;
  /** `undefined` if a score server answers at the address. */
  check(address: string): Promise<Trouble | undefined>;
  /** The best of each of the ten best people; `undefined` if none answers. */
  table(
    address: string,
    board: LeaderboardKey,
  ): Promise<readonly Entry[] | undefined>;
  /** An entry's replay file. Today's daily games need the `asker` to have played. */
  replay(
    address: string,
    id: number,
    asker: {nickname: string; secret?: string},
  ): Promise<Uint8Array | 'refused' | 'unreachable'>;
}

export type CardTrouble = Trouble | 'wrongCard';

/** Someone following one game from afar. No call blocks or throws. */
export interface Spectator {
  /** Called whenever the scene may have changed, the last one included. */
  show(scene: Scene): void;
  /** The game has ended, or the player has left it. Resolves in a moment. */
  close(): Promise<void>;
}

/** Hears what becomes of a game's report to `server`. */
export type DeliveryListener = (server: string, delivery: Delivery) => void;

/** Asked as each unassisted game starts or is taken up again. */
export type SpectatorFactory = (
  setup: Setup,
  nickname: string,
  listener: DeliveryListener,
) => Spectator | undefined;
