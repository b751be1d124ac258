import type {Refusal} from '../netplay/contract.ts';
import type {Dial} from '../netplay/line.ts';
import type {Wish} from '../netplay/messages.ts';
import {RoomClient} from '../netplay/room_client.ts';
import type {Timers} from '../netplay/timers.ts';
import {RoomWire} from './room_wire.ts';

/** Never rejects, and gives up in time. */
export function enterRoom(
  timers: Timers,
  server: string,
  wish: Wish,
): Promise<RoomClient | Refusal> {
  let room: RoomClient | undefined;
  const dial: Dial = (listener, key) =>
    new RoomWire(
      server,
      room && key ? {type: 'return', code: room.state.code, key} : wish,
      listener,
    );
  return new Promise(resolve =>
    RoomClient.enter(timers, dial, answer => {
      if (typeof answer !== 'string') room = answer;
      resolve(answer);
    }),
  );
}
