import {useEffect, useState} from 'react';
import * as v from 'valibot';

import type {Replay} from '../../../games/core/replay.ts';
import {MAX_REPLAY_BYTES} from '../../../games/core/replay_text.ts';
import {parseReplay} from '../../../games/replay_file.ts';
import {type Receipt, RECEIPT} from '../../../online/api.ts';
import {type Answer, request} from '../../../online/http.ts';
import {type LinkedReplay, PAGE_URL} from '../browser.ts';
import {RETRY_DELAY, useLive} from '../live.ts';

const OK = 200;
const FORBIDDEN = 403;
const NOT_FOUND = 404;

export interface LoadedReplay extends Pick<Replay, 'mode' | 'names'> {
  /** A match has none. */
  readonly entry?: Receipt;
  readonly file: string;
}

/** Why there is nothing to play; each is a key under `web` in the texts. */
type Absence = 'loading' | 'away' | 'removed' | 'unreadable' | 'withheld';

function absenceOf({status}: Answer): Absence {
  if (status === FORBIDDEN) return 'withheld';
  return status === NOT_FOUND ? 'removed' : 'away';
}

async function load(
  {id, isMatch}: LinkedReplay,
  known: LoadedReplay | undefined,
  signal: AbortSignal,
): Promise<LoadedReplay | Absence> {
  const options = {signal, maxLength: MAX_REPLAY_BYTES};
  let entry: Receipt | undefined;
  if (!isMatch) {
    const answer = await request(PAGE_URL, `api/entries/${id}`, options);
    if (!v.is(RECEIPT, answer.json)) return absenceOf(answer);
    entry = answer.json;
    if (known) return {...known, entry};
  }
  const path = isMatch ? `api/matches/${id}/replay` : `api/replays/${id}`;
  const file = await request(PAGE_URL, path, options);
  if (file.status !== OK) return absenceOf(file);
  try {
    const {mode, names} = parseReplay(file.text);
    return {entry, file: file.text, mode, names};
  } catch {
    return 'unreadable';
  }
}

/** Asks until the server answers, and again whenever a score is removed. */
export function useReplay(link: LinkedReplay): LoadedReplay | Absence {
  const [replay, setReplay] = useState<LoadedReplay | Absence>('loading');
  const removals = useLive(live => live.removals);
  const isOffline = useLive(live => live.connection === 'offline');

  useEffect(() => {
    const known = typeof replay === 'string' ? undefined : replay;
    const asking = new AbortController();
    let retry: number | undefined;
    async function ask(): Promise<void> {
      const answer = await load(link, known, asking.signal);
      if (asking.signal.aborted) return;
      if (answer === 'away') retry = window.setTimeout(ask, RETRY_DELAY);
      // One that is loaded plays on without the server.
      setReplay(answer === 'away' && known ? known : answer);
    }
    void ask();
    return () => {
      asking.abort();
      clearTimeout(retry);
    };
  }, [link.id, removals, isOffline]);

  return replay === 'loading' && isOffline ? 'away' : replay;
}
