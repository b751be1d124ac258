import type {FastifyInstance} from 'fastify';

import {findMode} from '../../games/modes.ts';
import type {Ranking} from '../../online/api.ts';
import {matchFileName} from '../../online/text/replay_names.ts';
import {type ApiError, refuse} from '../errors.ts';
import {
  noSuchMode,
  type ScoresOptions,
  sendReplay,
  SPELLING,
  TABLE_QUERY,
} from '../scores/plugin.ts';
import {CURSOR} from './ladders.ts';

const LADDER_QUERY = {
  type: 'object',
  properties: {
    ranking: TABLE_QUERY.properties.ranking,
    from: {...SPELLING, pattern: CURSOR.source},
  },
};

const PROFILE_QUERY = {
  type: 'object',
  required: ['name'],
  properties: {name: SPELLING},
};

function noSuchMatch(id: string): ApiError {
  return {error: 'notFound', message: `there is no match ${id}`};
}

/** The API for reading ladders, players' pages and finished matches. */
export async function ratingsPlugin(
  app: FastifyInstance,
  {scoreboard, limits}: ScoresOptions,
): Promise<void> {
  // Each has a count of its own, so that open pages keep nobody out of a room.
  const config = {rateLimit: {max: limits.requestsPerMinute}};

  app.get('/api/ladders', () => scoreboard.read('ladders'));

  app.get<{
    Params: {mode: string};
    Querystring: {ranking: Ranking; from?: string};
  }>(
    '/api/ladders/:mode',
    {schema: {querystring: LADDER_QUERY}, config},
    async ({params: {mode}, query: {ranking, from}}, reply) =>
      findMode(mode)
        ? scoreboard.read('ladder', {ranking, mode}, from)
        : refuse(reply, noSuchMode(mode)),
  );

  // No path could hold the name `..`.
  app.get<{Querystring: {name: string}}>(
    '/api/profiles',
    {schema: {querystring: PROFILE_QUERY}, config},
    ({query}) => scoreboard.read('profile', query.name),
  );

  app.get<{Params: {id: string}}>(
    '/api/matches/:id(^\\d+$)',
    async ({params: {id}}, reply) =>
      (await scoreboard.read('match', Number(id))) ??
      refuse(reply, noSuchMatch(id)),
  );

  app.get<{Params: {id: string}}>(
    '/api/matches/:id(^\\d+$)/replay',
    async ({params: {id}}, reply) => {
      const replay = await scoreboard.read('matchReplay', Number(id));
      if (replay === null) return refuse(reply, noSuchMatch(id));
      return sendReplay(reply, matchFileName(id), replay);
    },
  );
}
