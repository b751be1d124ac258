import type {
  FastifyInstance,
  FastifyRequest,
  preHandlerAsyncHookHandler,
} from 'fastify';
import * as v from 'valibot';

import {ROOMS_PATH} from '../../online/api.ts';
import {ROOM_VERSION} from '../../online/rooms/choices.ts';
import {ROOM_REQUEST} from '../../online/rooms/messages.ts';
import {refuse, type RoomError} from '../errors.ts';
import type {Limits} from '../limits.ts';
import type {Rooms} from './rooms.ts';

const SAME_VERSION = v.object({version: v.literal(ROOM_VERSION)});
const BODY = v.object({roomRequest: ROOM_REQUEST});

const REASONS: Readonly<Record<RoomError, string>> = {
  wrongCode: 'no room has that code',
  nameTaken:
    'that name belongs to another player; choose another, or use its player card',
  version: 'the server and the game are of versions that do not fit',
  busy: 'the server is full, or cannot reach its rooms; try again soon',
  shuttingDown: 'the server is shutting down',
};

/** The key of a room's member, if the request is theirs to come back. */
function keyIn({body}: FastifyRequest, rooms: Rooms): string | undefined {
  if (!v.is(BODY, body) || body.roomRequest.type !== 'return') return undefined;
  const {code, key} = body.roomRequest;
  return rooms.expects(code, key) ? key : undefined;
}

/** A player who drops must get back in, whatever others at that address do. */
function rateLimitOf(
  app: FastifyInstance,
  rooms: Rooms,
  limits: Limits,
): preHandlerAsyncHookHandler {
  const countRequest = app.rateLimit();
  const countReturn = app.createRateLimit({
    max: limits.returnsPerMinute,
    keyGenerator: request => keyIn(request, rooms) ?? '',
  });
  return async (request, reply) => {
    if (keyIn(request, rooms)) {
      const count = await countReturn(request);
      if (count.isAllowed || !count.isExceeded) return;
    }
    await countRequest.call(app, request, reply);
  };
}

/** The way into a room, and the list of quick matches to watch. */
export async function roomsPlugin(
  app: FastifyInstance,
  {rooms, limits}: {readonly rooms: Rooms; readonly limits: Limits},
): Promise<void> {
  const options = {
    bodyLimit: limits.roomMessageBytes,
    config: {rateLimit: false as const},
    preHandler: rateLimitOf(app, rooms, limits),
  };
  app.post(`/${ROOMS_PATH}`, options, async (request, reply) => {
    const {body, visitor} = request;
    if (!v.is(SAME_VERSION, body))
      return refuse(reply, {error: 'version', message: REASONS.version});
    try {
      const {success, output} = v.safeParse(BODY, body);
      if (!success) throw new RangeError('the request is missing or wrong');
      const found = await rooms.reserve(output.roomRequest, visitor);
      if (typeof found !== 'string') return {reservation: found};
      return refuse(reply, {error: found, message: REASONS[found]});
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return refuse(reply, {error: 'badRequest', message: error.message});
    }
  });

  app.get('/api/matches', async () => ({matches: rooms.matches}));
}
