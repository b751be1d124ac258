import type {FastifyInstance} from 'fastify';

import {isUnderWay} from '../../games/daily/modes.ts';
import type {PlayerQuery} from '../../online/players.ts';
import {cleanNickname} from '../../online/text/nickname.ts';
import {scoreFileName} from '../../online/text/replay_names.ts';
import {type ApiError, refuse} from '../errors.ts';
import {fields, SENDER} from '../requests.ts';
import type {Scoreboard} from './scoreboard.ts';

const WITHHELD: ApiError = {
  error: 'withheld',
  message: 'until its day ends, only a name in its table may see this game',
};

export function noSuchScore(id: string): ApiError {
  return {error: 'notFound', message: `there is no verified score ${id}`};
}

/** Anybody may GET a replay, but for one of today's game, which takes a POST. */
export function addReplays(app: FastifyInstance, scoreboard: Scoreboard): void {
  async function fileFor(
    id: string,
    asker: PlayerQuery,
    visitor: string,
  ): Promise<string | ApiError> {
    const entry = await scoreboard.read('receipt', Number(id));
    if (entry && isUnderWay(entry.variant, Date.now())) {
      const name = cleanNickname(asker.nickname ?? '');
      const player = name
        ? await scoreboard.players.identify(name, asker.secret, visitor)
        : WITHHELD;
      if ('error' in player) return player;
      const own = {...entry, nickname: player.nickname};
      if (!(await scoreboard.read('dailyEntry', own))) return WITHHELD;
    }
    return (await scoreboard.read('replay', Number(id))) ?? noSuchScore(id);
  }

  for (const method of ['GET', 'POST']) {
    app.route<{Params: {id: string}; Body?: PlayerQuery}>({
      method,
      url: '/api/replays/:id(^\\d+$)',
      schema: method === 'POST' ? {body: fields(SENDER)} : {},
      async handler({params: {id}, body = {}, visitor}, reply) {
        const file = await fileFor(id, body, visitor);
        if (typeof file !== 'string') return refuse(reply, file);
        const name = scoreFileName(id);
        return reply
          .type('application/json')
          .header('content-disposition', `attachment; filename="${name}"`)
          .send(file);
      },
    });
  }
}
