import {execFileSync} from 'node:child_process';

import {chromium} from 'playwright-core';

/** Leads to this computer, but is not a secure context as `localhost` is. */
export const PLAIN_HOST = 'brickgame.test';

export function chromiumPath() {
  return execFileSync('which', ['chromium'], {encoding: 'utf8'}).trim();
}

/** The system's Chromium. */
export function launchChromium(...args: string[]) {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: [
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
      '--no-proxy-server',
      ...args,
    ],
  });
}
