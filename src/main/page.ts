/** @fileoverview Serves the window's page from a scheme of our own. */

import {readFileSync} from 'node:fs';
import {basename} from 'node:path';

import {protocol} from 'electron';

import {builtPath} from '../node/paths.ts';

const SCHEME = 'app';
const ORIGIN = `${SCHEME}://brickgame`;
export const PAGE_URL = `${ORIGIN}/index.html`;

/** All that can be fetched, with its media type. */
const FILES = new Map([
  [PAGE_URL, 'text/html'],
  [`${ORIGIN}/index.js`, 'text/javascript'],
  [`${ORIGIN}/index.css`, 'text/css'],
]);

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  'font-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Call before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: {standard: true, secure: true, codeCache: true},
    },
  ]);
}

export function servePage(): void {
  // `protocol.handle` is newer, but it loads all of Node's `fetch`, which takes
  // a tenth of a launch.
  protocol.registerBufferProtocol(SCHEME, ({url}, answer) => {
    const mimeType = FILES.get(url);
    if (!mimeType) return answer({statusCode: 404, data: Buffer.alloc(0)});
    answer({
      data: readFileSync(builtPath('renderer', basename(url))),
      mimeType,
      charset: 'utf-8',
      headers: {
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
