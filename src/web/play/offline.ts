/**
 * @fileoverview The service worker. A new release takes over once it has every
 * file. Open pages run on as they are, until `Updates` finds a safe moment.
 */

import {precacheAndRoute, type PrecacheEntry} from 'workbox-precaching';

/** The build fills this in. */
declare const FILES: PrecacheEntry[];
declare const self: {
  readonly clients: {claim(): Promise<void>};
  skipWaiting(): Promise<void>;
};

addEventListener('install', () => void self.skipWaiting());
addEventListener('activate', () => void self.clients.claim());
precacheAndRoute(FILES, {ignoreURLParametersMatching: [/./]});
