import type {ServerResponse} from 'node:http';

import {HEARTBEAT} from '../../network/api.ts';

/** Milliseconds between looks at the topics, while anyone is watching. */
const TICK = 100;
const HEARTBEAT_TICKS = HEARTBEAT / TICK;
/** Not a comment, which would keep a proxy open but never reach a script. */
const HEARTBEAT_EVENT = 'event: heartbeat\ndata: {}\n\n';

/** Something to watch. Each of its events holds the whole of it. */
export interface Topic {
  readonly name: string;
  /** Cheap, and different whenever `read` would be. */
  version(): unknown;
  read(): unknown;
}

interface Edition {
  readonly version: unknown;
  readonly event: string;
}

/**
 * Server-sent events. A watcher that reads slowly skips to the latest state,
 * so nothing piles up for it.
 */
export class Feed {
  /** The event of each topic that each watcher was last sent. */
  private readonly watchers = new Map<ServerResponse, Map<Topic, string>>();
  private readonly editions = new Map<Topic, Edition>();
  private timer: NodeJS.Timeout | undefined;
  private ticks = 0;

  constructor(
    private readonly topics: readonly Topic[],
    private readonly onError: (error: unknown) => void,
  ) {}

  get size(): number {
    return this.watchers.size;
  }

  add(response: ServerResponse): void {
    this.watchers.set(response, new Map());
    this.timer ??= setInterval(() => this.tick(), TICK);
    response.on('close', () => this.remove(response));
  }

  close(): void {
    for (const response of this.watchers.keys()) {
      this.remove(response);
      response.end();
    }
  }

  private remove(response: ServerResponse): void {
    this.watchers.delete(response);
    if (this.watchers.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private tick(): void {
    try {
      for (const topic of this.topics) this.publish(topic);
    } catch (error) {
      this.onError(error);
      this.close();
    }
    if (++this.ticks % HEARTBEAT_TICKS > 0) return;
    for (const response of this.watchers.keys()) {
      if (!response.writableNeedDrain) response.write(HEARTBEAT_EVENT);
    }
  }

  private publish(topic: Topic): void {
    const event = this.latestEvent(topic);
    for (const [response, sent] of this.watchers) {
      if (sent.get(topic) === event || response.writableNeedDrain) continue;
      sent.set(topic, event);
      response.write(event);
    }
  }

  private latestEvent(topic: Topic): string {
    const version = topic.version();
    const known = this.editions.get(topic);
    if (known && known.version === version) return known.event;
    const data = JSON.stringify(topic.read());
    const event = `event: ${topic.name}\ndata: ${data}\n\n`;
    this.editions.set(topic, {version, event});
    return event;
  }
}
