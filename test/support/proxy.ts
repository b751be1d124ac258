/** @fileoverview A loopback TCP proxy that adds delay, jitter, stalls and cuts. */

import {once} from 'node:events';
import {type AddressInfo, connect, createServer, type Socket} from 'node:net';

import {delays, type Weather} from './weather.ts';

const HOST = '127.0.0.1';

export type Proxy = Awaited<ReturnType<typeof startProxy>>;

/** Stands before the server at `url`, which is on this machine. */
export async function startProxy(url: string, weather: Weather = {}) {
  const port = Number(new URL(url).port);
  const delay = delays(weather);
  const sockets = new Set<Socket>();
  let stalledUntil = 0;
  let isDown = false;

  /** As in TCP, nothing overtakes, the end included. */
  function carry(from: Socket, to: Socket) {
    const queue: Array<{due: number; bytes?: Buffer}> = [];
    const wait = () => Math.max(queue[0].due, stalledUntil) - performance.now();
    function deliver() {
      while (queue.length > 0 && wait() <= 0) {
        const {bytes} = queue.shift()!;
        if (bytes) to.write(bytes);
        else to.end();
      }
      if (queue.length > 0 && !to.destroyed)
        setTimeout(deliver, Math.max(0, wait()));
    }
    function post(bytes?: Buffer) {
      if (queue.push({due: performance.now() + delay(), bytes}) === 1)
        deliver();
    }
    sockets.add(from);
    from.on('data', post).on('error', () => {});
    from.on('close', () => {
      sockets.delete(from);
      post();
    });
  }

  const server = createServer({noDelay: true}, near => {
    if (isDown) return void near.destroy();
    const far = connect({host: HOST, port, noDelay: true});
    carry(near, far);
    carry(far, near);
  });
  await once(server.listen(0, HOST), 'listening');

  function cut() {
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    /** Nothing passes for so many milliseconds, and nothing is lost. */
    stall(time: number) {
      stalledUntil = performance.now() + time;
    },
    /** Ends every connection, with all that is on its way. */
    cut,
    /** While it is down, every connection is cut. */
    setDown(down: boolean) {
      isDown = down;
      if (down) cut();
    },
    close() {
      server.close();
      cut();
    },
  };
}
