import type {FastifyInstance} from 'fastify';
import * as v from 'valibot';

import {EDITION} from '../../netplay/choices.ts';
import {WISH} from '../../netplay/messages.ts';
import {ROOMS_PATH} from '../../network/api.ts';
import type {Limits} from '../limits.ts';
import type {RoomRefusal} from '../refusal.ts';
import {refuse} from '../refuse.ts';
import type {Rooms} from './rooms.ts';

const REQUEST = v.object({edition: v.string(), wish: v.unknown()});

const REASONS: Readonly<Record<RoomRefusal, string>> = {
  wrongCode: 'no room has that code',
  version: 'the server and the game are of versions that do not fit',
  busy: 'the server has no space for another room',
  shuttingDown: 'the server is shutting down',
};

/** The way into a room, and the list of quick matches to watch. */
export async function roomsPlugin(
  app: FastifyInstance,
  {rooms, limits}: {readonly rooms: Rooms; readonly limits: Limits},
): Promise<void> {
  /** Throws a `RangeError` on a request that no game makes. */
  async function answer(body: unknown): Promise<object | RoomRefusal> {
    if (!v.is(REQUEST, body)) throw new RangeError('the edition is missing');
    if (body.edition !== EDITION) return 'version';
    const wish = v.safeParse(WISH, body.wish);
    if (!wish.success) throw new RangeError('the wish is missing or wrong');
    return rooms.reserve(wish.output);
  }

  const bodyLimit = limits.roomMessageBytes;
  app.post(`/${ROOMS_PATH}`, {bodyLimit}, async ({body}, reply) => {
    try {
      const found = await answer(body);
      if (typeof found !== 'string') return {reservation: found};
      return refuse(reply, {error: found, message: REASONS[found]});
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return refuse(reply, {error: 'badRequest', message: error.message});
    }
  });

  app.get('/api/matches', async () => ({matches: rooms.matches}));
}
