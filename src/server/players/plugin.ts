import type {FastifyInstance} from 'fastify';

import type {PlayerQuery} from '../../online/players.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {refuse} from '../errors.ts';
import {type ApiOptions, fields, SENDER} from '../requests.ts';

/** It is a POST, since proxies and browsers keep a record of addresses. */
export async function playersPlugin(
  app: FastifyInstance,
  {scoreboard: {players}}: ApiOptions,
): Promise<void> {
  app.post<{Body: PlayerQuery}>(
    '/api/players',
    {schema: {body: fields({...SENDER, after: {type: 'integer'}})}},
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
