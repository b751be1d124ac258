/** @fileoverview What the feed does not carry, asked for as it changes. */

import {useEffect, useRef, useState} from 'react';

import type {TableSize} from '../../online/api.ts';
import {request} from '../../online/http.ts';
import {PAGE_URL} from './browser.ts';
import {useLive} from './live.ts';

const OK = 200;
/** Milliseconds between two requests: 300 pages stay within an address's limit. */
const PAUSE = 5000;
/** And before a new question, which may be only half typed. */
const TYPING = 150;
const DEADLINE = 20_000;
const MAX_LENGTH = 2 ** 20;

interface Asked<T> {
  /** The latest to have come, which may be to the question before. */
  readonly answer?: T;
  /** Since that answer. */
  readonly failures: number;
}

/** Asks for `path`, and again after a match, or a change to a table that `matters`. */
export function useAnswer<T>(
  path: string | undefined,
  matters: (table: TableSize) => boolean = (): boolean => true,
): Asked<T> {
  const version = useLive(({sizes, removals, ladders}) =>
    JSON.stringify([sizes?.filter(matters), removals, ladders?.newest]),
  );
  const [asked, setAsked] = useState<Asked<T>>({failures: 0});
  const last = useRef({path: '', time: 0});

  useEffect(() => {
    if (path === undefined) return undefined;
    const ask = async (): Promise<void> => {
      const own = (last.current = {path, time: performance.now()});
      const {status, json} = await request(PAGE_URL, path, {
        signal: AbortSignal.timeout(DEADLINE),
        maxLength: MAX_LENGTH,
      });
      if (last.current !== own) return;
      setAsked(({answer, failures}) =>
        status === OK && json
          ? {answer: json as T, failures: 0}
          : {answer, failures: failures + 1},
      );
    };
    const wait =
      last.current.path === path
        ? last.current.time + PAUSE - performance.now()
        : TYPING;
    const timer = setTimeout(ask, wait);
    return () => clearTimeout(timer);
  }, [path, version, asked.failures]);

  return asked;
}
