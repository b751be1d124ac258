import {SYSTEM_CLOCK} from '../../../src/online/clock.ts';
import {onlineClient} from '../../../src/online/rooms/online_client.ts';

// A module that never finishes loading, as on a connection that has stalled.
jest.mock('../../../src/online/rooms/colyseus_socket.ts', () => ({
  __esModule: true,
  then() {},
}));

afterEach(() => Reflect.deleteProperty(navigator, 'onLine'));

test.each([
  [true, 'unreachable'],
  [false, 'offline'],
])('a stall before any request ends: online %s is %s', async (onLine, why) => {
  jest.useFakeTimers();
  Object.defineProperty(navigator, 'onLine', {
    value: onLine,
    configurable: true,
  });
  const me = {server: 'http://school.test', nickname: 'Ann'};
  const answer = onlineClient(SYSTEM_CLOCK).join(me, 'BCDFG', 'player');
  await jest.advanceTimersByTimeAsync(8000);
  expect(await answer).toEqual({refusal: why});
});
