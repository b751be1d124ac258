import type {FastifyInstance} from 'fastify';

import {findMode} from '../../games/modes.ts';
import type {Ranking} from '../../online/api.ts';
import {refuse} from '../errors.ts';
import {
  type ApiOptions,
  countedApart,
  fields,
  noSuchMode,
  RANKING,
  SPELLING,
} from '../requests.ts';

/** The API for reading ladders, players' pages and the replays of matches. */
export async function ratingsPlugin(
  app: FastifyInstance,
  {scoreboard, limits}: ApiOptions,
): Promise<void> {
  const config = countedApart(limits);

  app.get<{
    Params: {mode: string};
    Querystring: {ranking: Ranking; after?: string};
  }>(
    '/api/ladders/:mode',
    {
      schema: {querystring: fields({ranking: RANKING, after: SPELLING})},
      config,
    },
    async ({params: {mode}, query: {ranking, after = ''}}, reply) =>
      findMode(mode)
        ? scoreboard.read('ladder', {ranking, mode, nickname: after})
        : refuse(reply, noSuchMode(mode)),
  );

  // No path could hold the name `..`.
  app.get<{Querystring: {name: string}}>(
    '/api/profiles',
    {schema: {querystring: fields({name: SPELLING}, 'name')}, config},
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
