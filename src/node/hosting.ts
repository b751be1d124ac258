import type {Hosting} from '../online/rooms/contract.ts';
import {Thread} from './worker.ts';

export interface HostingData {
  readonly host: string;
  /** If it is taken, the next few are tried in order. */
  readonly httpPort: number;
  readonly database: string;
}

/** The server has a thread of its own, so that no game here waits for it. */
export function hostingOf(data: HostingData): Hosting {
  let thread: Thread<Hosting> | undefined;
  let address: Promise<string> | undefined;

  async function close(): Promise<void> {
    const closing = thread;
    thread = address = undefined;
    await closing?.call(server => server.close()).catch(() => {});
    await closing?.stop();
  }

  async function start(): Promise<string> {
    thread = new Thread<Hosting>('hosting_worker', {data});
    try {
      return await thread.call(server => server.start());
    } catch (error) {
      await close();
      throw error;
    }
  }

  return {start: () => (address ??= start()), close};
}
