import type {Button} from '../../games/core/buttons.ts';
import type {ControlScheme} from '../../games/core/controls.ts';
import type {Options} from '../../games/core/options.ts';
import type {Recording} from '../../games/core/recording.ts';
import type {Replay} from '../../games/core/replay.ts';
import type {Scene} from '../../games/core/scene.ts';
import type {Setup} from '../../games/core/setup.ts';
import type {Item} from '../panel/items.ts';
import type {Display} from '../view.ts';

/** What becomes of a game that is left before its end. */
export type CloseAction = 'keep' | 'abandon';

export interface SessionListener {
  /** The game time by which it must hear again, though nothing has changed. */
  readonly deadline?: number;
  /** Follows every input, timer and pause. */
  changed(scene: Scene): void;
  closed?(action: CloseAction): void;
}

/** What only an online match has. Such a game cannot be stopped, helped or restarted. */
export interface OnlineInfo {
  /** By seat; the computer's is empty. */
  readonly names: readonly string[];
  /** 3, 2 or 1 before the start, which is the same for all; then 0. */
  readonly countdown: number;
  /** What the players should know during play, such as that one is cut off. */
  readonly remark?: string;
  /** What the result says of the room, and the rows that lead on from it. */
  afterwards(): {lines: string[]; items: Item[]};
  /** Says that this player would like another game. */
  rematch(): void;
}

/** What only a game with bots has. It sets no record, and cannot be continued. */
export interface BotsInfo {
  /** By seat; empty where no bot sits. */
  readonly names: readonly string[];
  readonly remark?: string;
  /** What the result says of them. */
  lines(): string[];
  replay(): Replay;
  /** Begins their next game. */
  again(changes: Options): Session;
}

/** What only a race against a ghost has. */
export interface RaceInfo {
  /** Adds the ghost's field and figures to the player's. */
  beside(display: Display): Display;
  /** Says who won. */
  outcome(): string;
  again(): Session;
}

/** One game in real time: all that stands between a screen and the rules. */
export interface Session {
  readonly id: string;
  readonly setup: Setup;
  /** The seats of the people here, in the order of the controls' players. */
  readonly seats: readonly number[];
  readonly controls: ControlScheme;
  readonly online?: OnlineInfo;
  readonly bots?: BotsInfo;
  /** A game that is continued gets it once its ghost has been read. */
  race?: RaceInfo;
  /** A local session begins paused. */
  readonly scene: Scene;
  recording(): Recording;
  /** Listeners hear in the order that they were added. */
  listen(listener: SessionListener): void;
  /** Makes these the buttons that are down. */
  hold(buttons: readonly Button[]): void;
  /** Online, only this player stands still. */
  setPaused(paused: boolean): void;
  toggleHint(): void;
  toggleAutopilot(): void;
  /** Whether the autopilot has taken over from the first of `seats`. */
  readonly isOnAutopilot: boolean;
  /** Only a try from a moment of a replay has it: another, from that moment. */
  retry?(): Session;
  close(action: CloseAction): void;
}
