import type {Server, Socket} from 'node:net';

import type {Limits} from './limits.ts';

/** The connections that one port has room for. */
export class ConnectionLimiter {
  /** Each one's address. */
  private readonly members = new Map<Socket, string | undefined>();

  constructor(
    server: Server,
    private readonly limits: Limits,
  ) {
    // Those being told that there is no room hold a socket for a moment too.
    server.maxConnections = 2 * limits.connections;
    server.prependListener('connection', socket => this.admit(socket));
  }

  has(socket: Socket): boolean {
    return this.members.has(socket);
  }

  closeAll(): void {
    for (const socket of this.members.keys()) socket.destroy();
  }

  private admit(socket: Socket): void {
    const {members, limits} = this;
    const address = socket.remoteAddress;
    const own = [...members.values()].filter(other => other === address);
    if (members.size >= limits.connections) return;
    if (own.length >= limits.connectionsPerAddress) return;
    members.set(socket, address);
    socket.on('close', () => members.delete(socket));
  }
}
