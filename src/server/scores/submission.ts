import type {FastifyInstance} from 'fastify';

import {quote} from '../../games/core/options.ts';
import {dayOfVariant} from '../../games/daily/modes.ts';
import {
  cleanNickname,
  fitsNickname,
  MAX_NICKNAME_LENGTH,
} from '../../online/text/nickname.ts';
import {type ApiError, refuse} from '../errors.ts';
import {type ApiOptions, fields, SENDER} from '../requests.ts';
import type {Added} from './score_file.ts';
import type {Scoreboard} from './scoreboard.ts';
import {Verifier} from './verifier.ts';
import type {VerifiedGame} from './verify_submission.ts';

const CREATED = 201;
const OK = 200;
const BODY = fields(
  {...SENDER, replay: {type: 'string'}},
  'nickname',
  'replay',
);

async function keep(
  scoreboard: Scoreboard,
  {board, ...game}: VerifiedGame,
  nickname: string,
): Promise<Added | ApiError> {
  const score = {...board, ...game, nickname};
  const day = dayOfVariant(board.variant);
  if (!day) return scoreboard.add(score);

  // Everybody has the same daily game, so two may play it alike.
  const fingerprint = `${game.fingerprint} ${nickname}`;
  const added = await scoreboard.add({...score, fingerprint});
  if (added.isNew) return added;
  if ((await scoreboard.read('replay', added.id)) === game.replay) return added;
  const message = `${quote(nickname)} has played ${day} already, and only the first attempt counts`;
  return {error: 'played', message};
}

/** The route that takes a replay, and stores the score that it comes to. */
export function addSubmission(
  app: FastifyInstance,
  {scoreboard, limits}: ApiOptions,
): void {
  const verifier = new Verifier(limits);
  app.addHook('preClose', async () => verifier.close());

  app.post<{Body: {nickname: string; secret?: string; replay: string}}>(
    '/api/scores',
    {
      schema: {body: BODY},
      config: {rateLimit: {max: limits.submissionsPerMinute}},
    },
    async ({body, visitor}, reply) => {
      const asked = cleanNickname(body.nickname);
      if (asked === '' || !fitsNickname(body.nickname)) {
        const message = `a nickname has from 1 to ${MAX_NICKNAME_LENGTH} characters that can be seen`;
        return refuse(reply, {error: 'badRequest', message});
      }
      const game = await verifier.verify(body.replay, visitor);
      if ('error' in game) return refuse(reply, game);
      // Only now, so that a rename during a long check is not missed.
      const player = await scoreboard.players.identify(
        asked,
        body.secret,
        visitor,
      );
      if ('error' in player) return refuse(reply, player);
      const added = await keep(scoreboard, game, player.nickname);
      if ('error' in added) return refuse(reply, added);
      const renamedTo = player.nickname === asked ? undefined : player.nickname;
      return reply
        .code(added.isNew ? CREATED : OK)
        .send({...added.receipt, renamedTo});
    },
  );
}
