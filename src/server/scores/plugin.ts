import type {FastifyInstance} from 'fastify';

import {quote} from '../../games/core/options.ts';
import {dayOfVariant} from '../../games/daily/modes.ts';
import {findMode} from '../../games/modes.ts';
import {type Ranking, RANKINGS} from '../../online/api.ts';
import {
  cleanNickname,
  fitsNickname,
  MAX_NICKNAME_LENGTH,
} from '../../online/text/nickname.ts';
import {type ApiError, refuse} from '../errors.ts';
import type {Limits} from '../limits.ts';
import {addPlayersRoute, SECRET_TEXT} from '../players/plugin.ts';
import {addReplays, noSuchScore} from './replays.ts';
import type {Scoreboard} from './scoreboard.ts';
import {UNVERIFIED} from './tables.ts';
import {Verifier} from './verifier.ts';

const CREATED = 201;
const OK = 200;
/** A name as it is sent, however it is spelled and spaced. */
export const SPELLING = {type: 'string', maxLength: 200};

const SUBMISSION = {
  type: 'object',
  required: ['nickname', 'replay'],
  properties: {
    nickname: SPELLING,
    secret: SECRET_TEXT,
    replay: {type: 'string'},
  },
};

export const TABLE_QUERY = {
  type: 'object',
  properties: {
    variant: {type: 'string', default: ''},
    ranking: {type: 'string', enum: RANKINGS, default: 'people'},
  },
};

const PLACES_QUERY = {
  type: 'object',
  properties: {
    ...TABLE_QUERY.properties,
    from: {type: 'string', pattern: '^[1-9][0-9]{0,8}$', default: '1'},
  },
};

export const NAMES_QUERY = {
  type: 'object',
  properties: {name: SPELLING, search: SPELLING},
};

export interface ScoresOptions {
  readonly scoreboard: Scoreboard;
  readonly limits: Limits;
}

export function noSuchMode(id: string): ApiError {
  return {error: 'notFound', message: `there is no mode ${quote(id)}`};
}

function addSubmission(
  app: FastifyInstance,
  {scoreboard, limits}: ScoresOptions,
): void {
  const verifier = new Verifier(limits);
  app.addHook('preClose', async () => verifier.close());
  app.post<{Body: {nickname: string; secret?: string; replay: string}}>(
    '/api/scores',
    {
      schema: {body: SUBMISSION},
      config: {rateLimit: {max: limits.submissionsPerMinute}},
    },
    async ({body, visitor}, reply) => {
      const nickname = cleanNickname(body.nickname);
      if (nickname === '' || !fitsNickname(body.nickname)) {
        const message = `a nickname has from 1 to ${MAX_NICKNAME_LENGTH} characters that can be seen`;
        return refuse(reply, {error: 'badRequest', message});
      }
      const game = await verifier.verify(body.replay, visitor);
      if ('error' in game) return refuse(reply, game);
      // Only now, so that a rename during a long check is not missed.
      const {players} = scoreboard;
      const player = await players.identify(nickname, body.secret, visitor);
      if ('error' in player) return refuse(reply, player);
      const {board, ...rest} = game;
      const score = {...board, ...rest, nickname: player.nickname};
      const day = dayOfVariant(board.variant);
      // Everybody has the same daily game, so two may play it alike.
      if (day) score.fingerprint += ` ${score.nickname}`;
      const {id, isNew, receipt} = await scoreboard.add(score);
      if (
        day &&
        !isNew &&
        (await scoreboard.read('replay', id)) !== game.replay
      ) {
        const message = `${quote(score.nickname)} has played ${day} already, and only the first attempt counts`;
        return refuse(reply, {error: 'played', message});
      }
      const renamedTo =
        score.nickname === nickname ? undefined : score.nickname;
      return reply.code(isNew ? CREATED : OK).send({...receipt, renamedTo});
    },
  );
}

function addPlaces(
  app: FastifyInstance,
  {scoreboard, limits}: ScoresOptions,
): void {
  // Each has a count of its own, so that open pages keep nobody out of a room.
  const config = {rateLimit: {max: limits.requestsPerMinute}};
  app.get<{
    Params: {mode: string};
    Querystring: {variant: string; ranking: Ranking; from: string};
  }>(
    '/api/places/:mode',
    {schema: {querystring: PLACES_QUERY}, config},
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
    {schema: {querystring: NAMES_QUERY}, config},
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
  options: ScoresOptions,
): Promise<void> {
  const {scoreboard} = options;
  addSubmission(app, options);
  addPlaces(app, options);
  addReplays(app, scoreboard);
  addPlayersRoute(app, scoreboard.players);

  app.get('/api/scores', () => scoreboard.read('scores'));

  app.get<{
    Params: {mode: string};
    Querystring: {variant: string; ranking: Ranking};
  }>(
    '/api/scores/:mode',
    {schema: {querystring: TABLE_QUERY}},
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
