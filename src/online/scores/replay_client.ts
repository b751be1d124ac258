import {MAX_REPLAY_BYTES} from '../../games/core/replay_text.ts';
import {request} from '../http.ts';

const TIME_LIMIT = 10_000;
const OK = 200;
const FORBIDDEN = 403;

/** An entry's replay file. Today's daily games need the `asker` to have played. */
export async function fetchReplay(
  address: string,
  id: number,
  asker: {nickname: string; secret?: string},
): Promise<Uint8Array | 'refused' | 'unreachable'> {
  const {status, text} = await request(address, `api/replays/${id}`, {
    body: JSON.stringify(asker),
    maxLength: MAX_REPLAY_BYTES,
    signal: AbortSignal.timeout(TIME_LIMIT),
  });
  if (status === OK) return new TextEncoder().encode(text);
  return status === FORBIDDEN ? 'refused' : 'unreachable';
}
