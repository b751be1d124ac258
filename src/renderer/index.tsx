import './styles/index.css';

import {flushSync} from 'react-dom';
import {createRoot} from 'react-dom/client';

import {App} from './app.tsx';
import {acceptDroppedReplays} from './input/drop.ts';
import {watchGamepads} from './input/gamepads.ts';
import {watchKeyboard} from './input/keyboard.ts';
import {reportKeyCaptions, reportMotionPreference} from './input/system.ts';
import {powerOn} from './power.ts';
import {playSounds} from './sound/speaker.ts';
import {watchView} from './store.ts';

async function start(): Promise<void> {
  reportMotionPreference();
  reportKeyCaptions();
  await watchView();
  const container = document.getElementById('root')!;
  flushSync(() => createRoot(container).render(<App container={container} />));
  watchKeyboard();
  watchGamepads();
  acceptDroppedReplays();
  playSounds();
  powerOn();
}

void start();
