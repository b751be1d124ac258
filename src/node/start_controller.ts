import {Coach} from '../controller/coach/coach.ts';
import type {JobRunner} from '../controller/coach/job_runner.ts';
import {Controller} from '../controller/controller.ts';
import type {Request} from '../controller/dispatch.ts';
import type {Ports} from '../controller/ports.ts';
import {addressForOthers} from '../online/address_for_others.ts';
import {SYSTEM_CLOCK} from '../online/clock.ts';
import {onlineClient} from '../online/rooms/online_client.ts';
import {scoreClient} from '../online/scores/score_client.ts';
import {hostingOf} from './hosting.ts';
import {serverDatabase} from './storage/folder.ts';
import {openStore} from './storage/store_thread.ts';
import {Thread} from './worker.ts';

export interface HostRequest extends Pick<
  Ports,
  'frontEnd' | 'spectate' | 'log'
> {
  readonly launch: Request;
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
    coach: new Coach(SYSTEM_CLOCK, () => new Thread<JobRunner>('coach_worker')),
    online: onlineClient(SYSTEM_CLOCK),
    addressForOthers,
    hosting: hostingOf({
      host: '0.0.0.0',
      httpPort: 8080,
      database: serverDatabase(),
    }),
    newId: () => crypto.randomUUID(),
  };
  return Controller.start(ports, launch);
}
