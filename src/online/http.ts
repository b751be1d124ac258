/** @fileoverview The one way to ask a server anything, in Node and in pages. */

import * as v from 'valibot';

/** In characters. The server may be anyone's, and may never stop talking. */
const MAX_LENGTH = 64 * 1024;
const JSON_HEADERS = {'content-type': 'application/json'};
const JSON_TEXT = v.pipe(v.string(), v.parseJson());
/** Node's names for an answer that is not HTTP, and for one that is not TLS. */
const FOREIGN = /^HTTPParserError|ERR_SSL_(WRONG_VERSION|PACKET_LENGTH)/;

interface RequestOptions {
  /** The deadline, or another way to give up. It covers the answer's body too. */
  readonly signal: AbortSignal;
  /** JSON text. With it the request is a POST. */
  readonly body?: string;
  readonly maxLength?: number;
}

export interface Answer {
  /** 0 where there is no HTTP answer. */
  readonly status: number;
  /** Empty if it is too long. */
  readonly text: string;
  readonly json?: unknown;
  /** `foreign`: something answered, but in another protocol. */
  readonly failure?: 'unreachable' | 'foreign';
  /** The system's name for the failure, where there is one. */
  readonly code?: string;
}

async function readText({body}: Response, maxLength: number): Promise<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  while (reader && text.length <= maxLength) {
    const {done, value} = await reader.read();
    if (done) return text;
    text += value;
  }
  await reader?.cancel();
  return '';
}

/** Never rejects. `server` may end in a folder, as it does behind a proxy. */
export async function request(
  server: string,
  path: string,
  {signal, body, maxLength = MAX_LENGTH}: RequestOptions,
): Promise<Answer> {
  try {
    const base = new URL(server);
    if (!base.pathname.endsWith('/')) base.pathname += '/';
    const response = await fetch(new URL(path, base), {
      ...(body && {method: 'POST', headers: JSON_HEADERS, body}),
      // A score goes to the address that the player gave, and to no other.
      redirect: 'manual',
      signal,
    });
    const text = await readText(response, maxLength);
    const {success, output} = v.safeParse(JSON_TEXT, text);
    return {status: response.status, text, json: success ? output : undefined};
  } catch (error) {
    const cause = (error as {cause?: {name: string; code?: string}}).cause;
    const isForeign = FOREIGN.test(`${cause?.name} ${cause?.code}`);
    return {
      status: 0,
      text: '',
      failure: isForeign ? 'foreign' : 'unreachable',
      code: cause?.code,
    };
  }
}
