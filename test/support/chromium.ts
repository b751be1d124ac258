import {chromium} from 'playwright-core';

import {findChromium, findProgram} from './needs.js';

/** Leads to this computer, but is not a secure context as `localhost` is. */
export const PLAIN_HOST = 'brickgame.test';

/** How to start the system's Chromium. */
export function chromiumOptions(...args: string[]) {
  return {
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
      '--no-proxy-server',
      ...args,
    ],
  };
}

export function launchChromium(...args: string[]) {
  return chromium.launch(chromiumOptions(...args));
}

/**
 * Chromium's engine alone, if the system has it. The whole browser builds a
 * toolbar for every page, which costs more than most tests do.
 */
export function launchHeadless() {
  const shell = findProgram('chromium-headless-shell');
  return chromium.launch({
    ...chromiumOptions(),
    executablePath: shell ?? findChromium(),
  });
}
