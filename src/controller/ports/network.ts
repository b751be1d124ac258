import type {LeaderboardKey} from '../../games/core/record.ts';
import type {Scene} from '../../games/core/scene.ts';
import type {Setup} from '../../games/core/setup.ts';

export interface ServerScore {
  readonly nickname: string;
  /** Points, or milliseconds. */
  readonly best: number;
  /** Milliseconds since 1970. */
  readonly date: number;
}

/** A score server's HTTP side. No call rejects, and each gives up in time. */
export interface ScoreServer {
  /** `refused` is for good; after `unreachable` it is worth trying again. */
  submit(
    address: string,
    nickname: string,
    replay: string,
  ): Promise<'accepted' | 'refused' | 'unreachable'>;
  /** A board's ten best; `undefined` when the server does not answer. */
  table(
    address: string,
    board: LeaderboardKey,
  ): Promise<readonly ServerScore[] | undefined>;
}

/** Someone following one game from afar. No call blocks or throws. */
export interface Spectator {
  /** Called whenever the scene may have changed, the last one included. */
  show(scene: Scene): void;
  /** The game has ended, or the player has left it. Resolves in a moment. */
  close(): Promise<void>;
}

/** Asked as each unassisted game starts or is taken up again. */
export type SpectatorFactory = (
  setup: Setup,
  nickname: string,
) => Spectator | undefined;
