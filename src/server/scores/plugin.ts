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
import {addReplays, noSuchScore} from './replays.ts';
import {addSubmission} from './submission.ts';
import {UNVERIFIED} from './tables.ts';

const TABLE = {variant: {type: 'string', default: ''}, ranking: RANKING};
const FROM = {type: 'string', pattern: '^[1-9][0-9]{0,8}$', default: '1'};

function addPlaces(
  app: FastifyInstance,
  {scoreboard, limits}: ApiOptions,
): void {
  const config = countedApart(limits);
  app.get<{
    Params: {mode: string};
    Querystring: {variant: string; ranking: Ranking; from: string};
  }>(
    '/api/places/:mode',
    {schema: {querystring: fields({...TABLE, from: FROM})}, config},
    async ({params: {mode}, query: {variant, ranking, from}}, reply) => {
      const table =
        mode === UNVERIFIED.ranking
          ? UNVERIFIED
          : findMode(mode) && {ranking, mode, variant};
      if (!table) return refuse(reply, noSuchMode(mode));
      return scoreboard.read('places', table, Number(from));
    },
  );

  app.get<{Querystring: {name?: string; search?: string}}>(
    '/api/names',
    {schema: {querystring: fields({name: SPELLING, search: SPELLING})}, config},
    async ({query: {name, search}}, reply) => {
      if (name !== undefined) return scoreboard.read('named', name);
      if (search !== undefined) return scoreboard.read('search', search);
      const message = 'add ?name=NAME or ?search=TEXT';
      return refuse(reply, {error: 'badRequest', message});
    },
  );
}

/** The API for sending scores, and for reading tables, entries and replays. */
export async function scoresPlugin(
  app: FastifyInstance,
  options: ApiOptions,
): Promise<void> {
  const {scoreboard} = options;
  addSubmission(app, options);
  addPlaces(app, options);
  addReplays(app, scoreboard);

  app.get('/api/scores', () => scoreboard.read('scores'));

  app.get<{
    Params: {mode: string};
    Querystring: {variant: string; ranking: Ranking};
  }>(
    '/api/scores/:mode',
    {schema: {querystring: fields(TABLE)}},
    async ({params, query: {variant, ranking}}, reply) => {
      const mode = findMode(params.mode);
      if (mode) {
        const board = {mode: mode.id, variant, metric: mode.metric};
        return scoreboard.read('table', board, ranking);
      }
      return refuse(reply, noSuchMode(params.mode));
    },
  );

  app.get<{Params: {id: string}}>(
    '/api/entries/:id(^\\d+$)',
    async ({params: {id}}, reply) =>
      (await scoreboard.read('receipt', Number(id))) ??
      refuse(reply, noSuchScore(id)),
  );
}
