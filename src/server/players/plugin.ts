import type {FastifyInstance} from 'fastify';

import {type PlayerQuery, SECRET} from '../../online/players.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {refuse} from '../errors.ts';
import type {Players} from './players.ts';

export const SECRET_TEXT = {type: 'string', pattern: SECRET.source};

export const PLAYER_QUERY = {
  type: 'object',
  properties: {
    nickname: {type: 'string', maxLength: 200},
    secret: SECRET_TEXT,
    after: {type: 'integer'},
  },
};

/** It is a POST, since proxies and browsers keep a record of addresses. */
export function addPlayersRoute(app: FastifyInstance, players: Players): void {
  app.post<{Body: PlayerQuery}>(
    '/api/players',
    {schema: {body: PLAYER_QUERY}},
    async ({body: {nickname = '', secret, after = 0}, visitor}, reply) => {
      const name = cleanNickname(nickname);
      const message = 'give a nickname, a secret, or both';
      if (!name && !secret)
        return refuse(reply, {error: 'badRequest', message});
      const player = await (name
        ? players.identify(name, secret, visitor)
        : players.games(secret!, after, visitor));
      return 'error' in player ? refuse(reply, player) : player;
    },
  );
}
