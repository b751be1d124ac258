/** @fileoverview Reads what the Electron runtime writes to standard error. */

import {dirname, join} from 'node:path';

import {config} from '../../package.json';

const NOISE = [
  /^\s*$/,
  // Chromium's own log: [1234:0131/120000.000000:ERROR:bus.cc:408] ...
  /^\[[\d:/.]+:[A-Z]+\d?:/,
  // GLib's: (brickgame:1234): Gtk-WARNING **: ...
  /^(\*\* )?\(.+:\d+\): /,
  /^(Gtk-Message|MESA|libva|libEGL|ALSA lib|Fontconfig|Warning: (vk|loader))/,
];
const SANDBOX_BLOCKED = /FATAL.*(SUID sandbox helper|No usable sandbox)/;
const LIBRARY_MISSING = /error while loading shared libraries: ([^:]+)/;
const NO_DISPLAY = /Missing X server|Failed to connect to Wayland display/;

/** Whether a line is the runtime's chatter, which no player can act on. */
export function isChromiumNoise(line: string): boolean {
  return NOISE.some(pattern => pattern.test(line));
}

function shellQuote(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** If `line` tells why the runtime cannot start: the cause and the mend. */
export function diagnose(line: string, executable: string): string | undefined {
  if (SANDBOX_BLOCKED.test(line)) {
    const helper = shellQuote(join(dirname(executable), 'chrome-sandbox'));
    return `This system blocks Chromium's sandbox; allow it with: sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
  }
  const library = LIBRARY_MISSING.exec(line)?.[1];
  if (library) {
    return `${library} is missing; on Debian or Ubuntu run: sudo apt-get satisfy '${config.debianLibraries}'`;
  }
  if (NO_DISPLAY.test(line)) {
    return 'The display cannot be opened; play here with: brickgame term';
  }
  return undefined;
}
