import {version} from '../../package.json';
import {Controller} from '../controller/controller.ts';
import type {Launch} from '../controller/launch.ts';
import type {Clock} from '../controller/ports/clock.ts';
import type {Ports} from '../controller/ports/ports.ts';
import {scoreClient} from '../network/score_client.ts';
import {openStore} from '../storage/store.ts';

const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(delay, callback) {
    const due = performance.now() + delay;
    // Node counts in whole milliseconds, so a timer can be almost one early.
    const wake = (): void => {
      if (performance.now() >= due) return callback();
      timer = setTimeout(wake, 1);
    };
    let timer = setTimeout(wake, Math.ceil(delay));
    return () => clearTimeout(timer);
  },
};

export interface HostRequest extends Pick<
  Ports,
  'frontEnd' | 'spectate' | 'log'
> {
  readonly launch: Launch;
}

/** The controller, joined to the real clock, database and network. */
export function startController({
  launch,
  ...given
}: HostRequest): Promise<Controller> {
  const ports: Ports = {
    ...given,
    clock: SYSTEM_CLOCK,
    store: openStore(),
    scoreServer: scoreClient,
    version,
    newId: () => crypto.randomUUID(),
  };
  return Controller.start(ports, launch);
}
