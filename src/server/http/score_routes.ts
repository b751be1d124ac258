import type {FastifyInstance} from 'fastify';

import {quote} from '../../games/core/options.ts';
import {REPLAY_EXTENSION} from '../../games/core/replay_text.ts';
import {findMode} from '../../games/modes.ts';
import type {Receipt} from '../../network/api.ts';
import {cleanNickname, MAX_NICKNAME_LENGTH} from '../../text/nickname.ts';
import type {Services} from '../services.ts';
import {refuse} from './refuse.ts';

const CREATED = 201;
const OK = 200;

const SUBMISSION = {
  type: 'object',
  required: ['nickname', 'replay'],
  properties: {
    nickname: {type: 'string', maxLength: MAX_NICKNAME_LENGTH},
    replay: {type: 'string'},
  },
};

const TABLE_QUERY = {
  type: 'object',
  properties: {variant: {type: 'string', default: ''}},
};

function addSubmission(app: FastifyInstance, services: Services): void {
  const {scoreboard, clerk, verifier, limits} = services;
  app.post<{Body: {nickname: string; replay: string}}>(
    '/api/scores',
    {
      schema: {body: SUBMISSION},
      config: {rateLimit: {max: limits.submissionsPerMinute}},
    },
    async ({body}, reply) => {
      const nickname = cleanNickname(body.nickname);
      if (nickname === '') {
        const message = 'the nickname is blank';
        return refuse(reply, {error: 'badRequest', message});
      }
      const game = await verifier.judge(body.replay);
      if ('error' in game) return refuse(reply, game);
      const {entry, isNew} = await clerk.add({...game, nickname});
      const place = scoreboard.place(entry.id);
      const receipt: Receipt = {...game.board, ...entry, place};
      return reply.code(isNew ? CREATED : OK).send(receipt);
    },
  );
}

export function addScoreRoutes(app: FastifyInstance, services: Services): void {
  const {scoreboard} = services;
  addSubmission(app, services);

  app.get('/api/scores', () => scoreboard.scores());

  app.get<{Params: {mode: string}; Querystring: {variant: string}}>(
    '/api/scores/:mode',
    {schema: {querystring: TABLE_QUERY}},
    async ({params, query: {variant}}, reply) => {
      const mode = findMode(params.mode);
      if (mode) {
        return scoreboard.table({mode: mode.id, variant, metric: mode.metric});
      }
      const message = `there is no mode ${quote(params.mode)}`;
      return refuse(reply, {error: 'notFound', message});
    },
  );

  app.get<{Params: {id: string}}>(
    '/api/replays/:id(^\\d+$)',
    async ({params: {id}}, reply) => {
      const replay = scoreboard.replay(Number(id));
      if (replay === undefined) {
        const message = `there is no verified score ${id}`;
        return refuse(reply, {error: 'notFound', message});
      }
      const name = `score-${id}${REPLAY_EXTENSION}`;
      return reply
        .type('application/json')
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(replay);
    },
  );
}
