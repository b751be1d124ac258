import {PAGE} from '../../controller/abilities.ts';
import {Coach} from '../../controller/coach/coach.ts';
import type {Launch} from '../../controller/commands.ts';
import {Controller} from '../../controller/controller.ts';
import type {FrontEnd} from '../../controller/ports.ts';
import type {Store} from '../../controller/store/store.ts';
import {addressForOthers} from '../../online/address_for_others.ts';
import {SYSTEM_CLOCK} from '../../online/clock.ts';
import {onlineClient} from '../../online/rooms/online_client.ts';
import {scoreClient as scoreServer} from '../../online/scores/score_client.ts';
import {DOWNLOAD_EXTENSION} from '../../online/text/replay_names.ts';
import {openReplayFile} from '../../renderer/input/drop.ts';
import {CoachThread} from './coach_thread.ts';
import {newId} from './ids.ts';
import {copy, share} from './sharing.ts';
import {tabTickets} from './tickets.ts';

/** In milliseconds: time for the player to answer the browser's question. */
const DOWNLOAD_TIME = 60_000;
const JSON_TYPE = {type: 'application/json'};

async function download(name: string, file: Blob): Promise<string> {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
  return name;
}

function pickReplay(): void {
  // No `accept`: iOS greys out every file whose extension it does not know.
  const input = document.querySelector<HTMLInputElement>('#replay-file')!;
  input.onchange = (): void => {
    if (input.files?.[0]) void openReplayFile(input.files[0]);
    input.value = '';
  };
  input.click();
}

/** The controller, joined to what a page has. */
export function startController(
  store: Store,
  launch: Launch,
  seekUpdate?: FrontEnd['seekUpdate'],
): Promise<Controller> {
  const frontEnd = {
    can: {...PAGE, fullScreen: Boolean(document.fullscreenEnabled)},
    locales: navigator.languages,
    exportReplay: (name: string, text: string) =>
      download(name + DOWNLOAD_EXTENSION, new Blob([text], JSON_TYPE)),
    exportData: (name: string, file: Blob) =>
      download(isSecureContext ? name : name + DOWNLOAD_EXTENSION, file),
    pickReplay,
    tickets: launch.server ? tabTickets() : undefined,
    seekUpdate,
    copy,
    ...('share' in navigator && {share}),
  };
  const online = launch.server ? onlineClient(SYSTEM_CLOCK) : undefined;
  return Controller.start(
    {
      clock: SYSTEM_CLOCK,
      store,
      scoreServer,
      coach: new Coach(SYSTEM_CLOCK, () => new CoachThread()),
      online,
      addressForOthers,
      frontEnd,
      newId,
    },
    launch,
  );
}
