import helmet from '@fastify/helmet';
import fastify, {type FastifyError, type FastifyInstance} from 'fastify';

import type {Log} from '../node/log.ts';
import {MAX_SUBMISSION_BYTES} from '../online/api.ts';
import {limitAdmission} from './admission.ts';
import {apiErrorOf, refuse} from './errors.ts';
import type {Limits} from './limits.ts';
import {Proxies} from './visitors.ts';

const SELF = ["'self'"];
const NOTHING = ["'none'"];

const SECURITY_HEADERS = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: NOTHING,
      scriptSrc: SELF,
      styleSrc: SELF,
      imgSrc: SELF,
      fontSrc: [...SELF, 'data:'],
      manifestSrc: SELF,
      // This allows the server's own WebSocket too.
      connectSrc: SELF,
      baseUri: NOTHING,
      formAction: NOTHING,
      // The score page frames the game, to show a replay.
      frameSrc: SELF,
      frameAncestors: SELF,
    },
  },
  // These need HTTPS, which is the business of a proxy in front.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
} as const;

/** Milliseconds between Node's searches for requests that are overdue. */
const OVERDUE_CHECK = 1000;
/** And between ours for idle connections, once the server is stopping. */
const IDLE_CHECK = 50;

/** A connection that is answered as the server stops would linger, kept alive. */
function hangUpWhenClosing(app: FastifyInstance): void {
  app.addHook('preClose', async () => {
    const {server} = app;
    const timer = setInterval(() => server.closeIdleConnections(), IDLE_CHECK);
    server.once('close', () => clearInterval(timer));
    timer.unref();
  });
}

/** The HTTP server with no routes: its headers, limits and form of refusal. */
export async function createApp(
  limits: Limits,
  log: Log,
  trustProxy?: readonly string[],
): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: MAX_SUBMISSION_BYTES,
    requestTimeout: limits.requestTime,
    keepAliveTimeout: limits.requestTime,
    // It also ends a connection that never says anything.
    connectionTimeout: 2 * limits.requestTime,
    http: {
      headersTimeout: limits.requestTime,
      connectionsCheckingInterval: OVERDUE_CHECK,
    },
    ajv: {customOptions: {coerceTypes: false}},
    frameworkErrors: (error, _request, reply) =>
      void refuse(reply, apiErrorOf(error)),
  });

  await app.register(helmet, SECURITY_HEADERS);
  await limitAdmission(app, limits, new Proxies(trustProxy));
  hangUpWhenClosing(app);

  app.setErrorHandler<FastifyError>((error, {method, url}, reply) => {
    const refusal = apiErrorOf(error);
    if (refusal.error === 'failed') log('error', `${method} ${url}: ${error}`);
    return refuse(reply, refusal);
  });
  app.setNotFoundHandler({preHandler: app.rateLimit()}, (_request, reply) =>
    refuse(reply, {error: 'notFound', message: 'there is no such page'}),
  );
  return app;
}
