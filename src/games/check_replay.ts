import {badValue, type Options} from './core/options.ts';
import {verify} from './core/replay.ts';
import {type GameInfo, snapshot} from './core/snapshot.ts';
import {parseReplay} from './replay_file.ts';

/** A replay that plays out as it claims. */
export interface CheckedReplay {
  mode: string;
  rules: number;
  seed: number;
  options: Options;
  /** Whether a hint or the built-in autopilot helped. */
  assisted: boolean;
  /** Whether the library wrote it. Files before format 3 do not say. */
  program: boolean;
  /** Who played, by seat; empty for a seat with no name. Nothing checks them. */
  names: string[];
  /** The game at the replay's last moment. */
  end: GameInfo;
}

/** Plays a replay file through. Throws a `ReplayError` that says what is wrong. */
export function checkReplay(file: string | Uint8Array): CheckedReplay {
  if (typeof file !== 'string' && !ArrayBuffer.isView(file)) {
    throw badValue('file', file, "a replay file's text or bytes");
  }
  const replay = parseReplay(file);
  const {end, error} = verify(replay);
  if (error) throw error;
  const {mode, seed, options, assisted, program = false} = replay;
  return {
    mode: mode.id,
    rules: mode.rules,
    seed,
    options,
    assisted,
    program,
    names: mode.seats(options).map((_, player) => replay.names?.[player] ?? ''),
    end: snapshot(end, 0),
  };
}
