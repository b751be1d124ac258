import * as v from 'valibot';

import {ADDRESSES_PATH, authority} from './api.ts';
import {request} from './http.ts';

/** In milliseconds. The server is on this computer. */
const PATIENCE = 5000;

const ANSWER = v.object({hosts: v.array(v.string()), httpPort: v.number()});

/** Where other computers reach a server that runs on this one, if they can. */
export async function addressForOthers(
  server: string,
): Promise<string | undefined> {
  const signal = AbortSignal.timeout(PATIENCE);
  const {json} = await request(server, ADDRESSES_PATH, {signal});
  if (!v.is(ANSWER, json) || json.hosts.length === 0) return undefined;
  return `http://${authority(json.hosts[0], json.httpPort)}`;
}
