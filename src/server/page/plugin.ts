import {readFile} from 'node:fs/promises';
import type {IncomingMessage, OutgoingHttpHeaders} from 'node:http';
import {basename} from 'node:path';

import staticFiles from '@fastify/static';
import type {FastifyInstance} from 'fastify';

import {dayAt} from '../../games/core/day.ts';
import {builtPath} from '../../node/paths.ts';
import {
  ADDRESSES_PATH,
  HEARTBEAT,
  type ServerAddresses,
} from '../../online/api.ts';
import {hostsFor} from '../addresses.ts';
import {refuse} from '../errors.ts';
import type {Limits} from '../limits.ts';
import type {SessionOptions} from '../protocol/session.ts';
import {Quota} from '../quota.ts';
import type {Rooms} from '../rooms/rooms.ts';
import {Feed, type Topic} from './feed.ts';

const OK = 200;

const NO_SERVER = '<meta name="server" content="" />';
/** Relative, since a server behind a proxy may live in a folder. */
const THIS_SERVER = '<meta name="server" content=".." />';

interface PageOptions extends SessionOptions {
  readonly rooms: Rooms;
  readonly addresses: () => ServerAddresses;
  readonly limits: Limits;
}

function topicsOf({scoreboard, liveGames, rooms}: PageOptions): Topic[] {
  // The daily tables that are listed change at midnight.
  const stored = (): unknown => `${scoreboard.version} ${dayAt(Date.now())}`;
  return [
    {name: 'scores', version: stored, read: () => scoreboard.read('scores')},
    {name: 'sizes', version: stored, read: () => scoreboard.read('sizes')},
    {name: 'ladders', version: stored, read: () => scoreboard.read('ladders')},
    {
      name: 'games',
      version: () => liveGames.version,
      read: () => liveGames.view(),
    },
    {
      name: 'removals',
      version: stored,
      read: () => scoreboard.read('removals'),
    },
    {name: 'matches', version: () => rooms.matches, read: () => rooms.matches},
  ];
}

/** Makes each watcher's own topic, from one look at the adapters for all. */
function addressTopics(
  addresses: () => ServerAddresses,
): (request: IncomingMessage) => Topic {
  let latest: ServerAddresses;
  let staleAt = 0;
  function current(): ServerAddresses {
    // Nothing announces that a laptop has moved to another network.
    if (performance.now() >= staleAt) {
      latest = addresses();
      staleAt = performance.now() + HEARTBEAT;
    }
    return latest;
  }
  return request => ({
    name: 'addresses',
    version: current,
    read: () => ({...latest, hosts: hostsFor(request, latest.hosts)}),
  });
}

/** The web page's files, and the events that keep it up to date. */
export async function pagePlugin(
  app: FastifyInstance,
  options: PageOptions,
): Promise<void> {
  const {limits, log} = options;
  const feed = new Feed(topicsOf(options), error =>
    log('error', `the live feed failed: ${error}`),
  );
  const addressTopic = addressTopics(options.addresses);
  const places = new Quota(limits.watchers, limits.watchersPerAddress);
  app.addHook('preClose', async () => feed.close());

  await app.register(staticFiles, {root: builtPath('web')});

  app.get(`/${ADDRESSES_PATH}`, async ({raw}) => {
    const all = options.addresses();
    return {...all, hosts: hostsFor(raw, all.hosts)};
  });

  app.get('/api/events', {exposeHeadRoute: false}, async (request, reply) => {
    if (!places.lend(request.visitor, reply.raw)) {
      return refuse(reply, {error: 'busy', message: 'too many are watching'});
    }
    reply.hijack().raw.writeHead(OK, {
      ...(reply.getHeaders() as OutgoingHttpHeaders),
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
    });
    feed.add(reply.raw, addressTopic(request.raw));
    return reply;
  });
}

/** The browser version, told to send its scores here. */
export async function playPlugin(app: FastifyInstance): Promise<void> {
  await app.register(staticFiles, {
    root: builtPath('play'),
    prefix: '/play/',
    preCompressed: true,
    setHeaders(response, path) {
      // Without leave, a service worker hears only of its own folder.
      if (basename(path).startsWith('add_slash.js'))
        response.header('service-worker-allowed', '../play');
    },
  });

  for (const path of ['/play/', '/play/index.html']) {
    app.get(path, async (_request, reply) => {
      const page = await readFile(builtPath('play', 'index.html'), 'utf8');
      return reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-cache')
        .send(page.replace(NO_SERVER, THIS_SERVER));
    });
  }

  app.get('/play', ({url}, reply) =>
    reply.redirect(url.replace('/play', 'play/')),
  );
}
