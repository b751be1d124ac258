import {playThrough, type Recording} from './recording.ts';
import type {PlayerState, Scene, Status} from './scene.ts';
import type {Simulation} from './simulation.ts';

/** How a game stood when its recording stopped. */
export interface Outcome extends PlayerState {
  /** `playing` for a game that was stopped before its end. */
  readonly status: Exclude<Status, 'ready' | 'paused'>;
}

/** Every seat's result. */
export interface Standings {
  /** `null` if nobody has won. */
  readonly winner: number | null;
  readonly players: readonly PlayerState[];
}

/** A recording, with the outcome that it claims to reach. */
export interface Replay extends Recording {
  readonly claim: Outcome;
  /** Absent where only the first seat's outcome is known. */
  readonly standings?: Standings;
  /** Whether a program played it, through the library. */
  readonly program?: boolean;
  /** Who played, by seat; empty for a seat with no name. Nothing checks them. */
  readonly names?: readonly string[];
}

export type ReplayFault =
  | 'empty'
  | 'foreign'
  | 'truncated'
  | 'damaged'
  | 'encoding'
  | 'newer'
  | 'edited'
  | 'tooLarge';

/** A replay that cannot be used. The message is one line of plain English. */
export class ReplayError extends Error {
  constructor(
    readonly fault: ReplayFault,
    message: string,
  ) {
    super(message);
    this.name = 'ReplayError';
  }
}

export interface Verdict {
  /** The game at its last moment, as the rules compute it. */
  readonly end: Simulation;
  readonly scene: Scene;
  readonly outcome: Outcome;
  /** Present when the outcome is not the one claimed. */
  readonly error?: ReplayError;
}

export function outcomeOf({status, players}: Scene): Outcome {
  return {
    status: status === 'ready' || status === 'paused' ? 'playing' : status,
    score: players[0].score,
    stats: players[0].stats,
  };
}

export function standingsOf({result, players}: Scene): Standings {
  return {winner: result?.winner ?? null, players};
}

/** All that a replay can claim, each under the name that an error gives it. */
function figuresOf(
  {status, score, stats}: Outcome,
  standings: Standings | undefined,
): Map<string, unknown> {
  const figures = new Map<string, unknown>(
    Object.entries({status, score, ...stats}),
  );
  if (standings) figures.set('winner', standings.winner);
  standings?.players.forEach(({score, stats}, player) => {
    for (const [name, value] of Object.entries({score, ...stats})) {
      figures.set(`player ${player + 1}'s ${name}`, value);
    }
  });
  return figures;
}

/**
 * Plays a replay headless and compares the outcome with its claim. Stats that
 * the claim leaves out are not compared, so a release may add new ones.
 */
export function verify(replay: Replay): Verdict {
  const end = playThrough(replay);
  const scene = end.view();
  const outcome = outcomeOf(scene);
  const played = figuresOf(outcome, standingsOf(scene));
  const wrong = [...figuresOf(replay.claim, replay.standings)].find(
    ([name, value]) => played.get(name) !== value,
  );
  if (!wrong) return {end, scene, outcome};
  const [name, value] = wrong;
  const message =
    `the replay was edited: it claims ${name} ${value}, ` +
    `but its inputs give ${played.get(name) ?? 'none'}`;
  return {end, scene, outcome, error: new ReplayError('edited', message)};
}
