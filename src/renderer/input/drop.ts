import {MAX_FILE_BYTES} from '../../controller/commands.ts';
import {send} from '../store.ts';

export async function openReplayFile(file: Blob): Promise<void> {
  // What cannot be read, such as a folder, is refused as an empty file is.
  const start = await file
    .slice(0, MAX_FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  send({type: 'openReplay', bytes: new Uint8Array(start)});
}

export function acceptDroppedReplays(): void {
  const {classList} = document.body;
  addEventListener('dragover', event => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    classList.add('dropping');
  });
  addEventListener('dragleave', () => classList.remove('dropping'));
  addEventListener('drop', event => {
    event.preventDefault();
    classList.remove('dropping');
    const file = event.dataTransfer?.files[0];
    if (file) void openReplayFile(file);
  });
}
