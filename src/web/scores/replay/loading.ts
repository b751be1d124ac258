import {useEffect, useState} from 'react';
import * as v from 'valibot';

import type {Mode} from '../../../games/core/mode.ts';
import {MAX_REPLAY_BYTES} from '../../../games/core/replay_text.ts';
import {parseReplay} from '../../../games/replay_file.ts';
import {type Receipt, RECEIPT} from '../../../online/api.ts';
import {type Answer, request} from '../../../online/http.ts';
import {PAGE_URL} from '../browser.ts';
import {RETRY_DELAY, useLive} from '../live.ts';

const OK = 200;
const FORBIDDEN = 403;
const NOT_FOUND = 404;

export interface LoadedReplay {
  readonly entry: Receipt;
  readonly file: string;
  readonly mode: Mode;
}

/** Why there is nothing to play; each is a key under `web` in the texts. */
type Absence = 'loading' | 'away' | 'removed' | 'unreadable' | 'withheld';

function absenceOf({status}: Answer): Absence {
  if (status === FORBIDDEN) return 'withheld';
  return status === NOT_FOUND ? 'removed' : 'away';
}

async function load(
  id: number,
  known: LoadedReplay | undefined,
  signal: AbortSignal,
): Promise<LoadedReplay | Absence> {
  const options = {signal, maxLength: MAX_REPLAY_BYTES};
  const answer = await request(PAGE_URL, `api/entries/${id}`, options);
  if (!v.is(RECEIPT, answer.json)) return absenceOf(answer);
  const entry = answer.json;
  if (known) return {...known, entry};
  const file = await request(PAGE_URL, `api/replays/${id}`, options);
  if (file.status !== OK) return absenceOf(file);
  try {
    return {
      entry,
      file: file.text,
      mode: parseReplay(file.text).mode,
    };
  } catch {
    return 'unreadable';
  }
}

/** Asks until the server answers, and again whenever a score is removed. */
export function useReplay(id: number): LoadedReplay | Absence {
  const [replay, setReplay] = useState<LoadedReplay | Absence>('loading');
  const removals = useLive(live => live.removals);
  const isOffline = useLive(live => live.connection === 'offline');

  useEffect(() => {
    const known = typeof replay === 'string' ? undefined : replay;
    const asking = new AbortController();
    let retry: number | undefined;
    async function ask(): Promise<void> {
      const answer = await load(id, known, asking.signal);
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
  }, [id, removals, isOffline]);

  return replay === 'loading' && isOffline ? 'away' : replay;
}
