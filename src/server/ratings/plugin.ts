import type {FastifyInstance} from 'fastify';

import {findMode} from '../../games/modes.ts';
import type {Ranking} from '../../online/api.ts';
import {refuse} from '../errors.ts';
import * as scores from '../scores/plugin.ts';

const {ranking} = scores.TABLE_QUERY.properties;
const LADDER = {type: 'object', properties: {ranking, after: scores.SPELLING}};
const NAME = {...scores.NAMES_QUERY, required: ['name']};

/** The API for reading ladders, players' pages and the replays of matches. */
export async function ratingsPlugin(
  app: FastifyInstance,
  {scoreboard, limits}: scores.ScoresOptions,
): Promise<void> {
  // Each has a count of its own, so that open pages keep nobody out of a room.
  const config = {rateLimit: {max: limits.requestsPerMinute}};

  app.get<{
    Params: {mode: string};
    Querystring: {ranking: Ranking; after?: string};
  }>(
    '/api/ladders/:mode',
    {schema: {querystring: LADDER}, config},
    async ({params: {mode}, query: {ranking, after = ''}}, reply) =>
      findMode(mode)
        ? scoreboard.read('ladder', {ranking, mode, nickname: after})
        : refuse(reply, scores.noSuchMode(mode)),
  );

  // No path could hold the name `..`.
  app.get<{Querystring: {name: string}}>(
    '/api/profiles',
    {schema: {querystring: NAME}, config},
    ({query}) => scoreboard.read('profile', query.name),
  );

  app.get<{Params: {id: string}}>(
    '/api/matches/:id(^\\d+$)/replay',
    async ({params: {id}}, reply) => {
      const replay = await scoreboard.read('matchReplay', Number(id));
      if (replay !== null) return reply.type('application/json').send(replay);
      const message = `there is no match ${id}`;
      return refuse(reply, {error: 'notFound', message});
    },
  );
}
