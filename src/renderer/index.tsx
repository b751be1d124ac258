import './styles/index.css';

import {flushSync} from 'react-dom';
import {createRoot} from 'react-dom/client';

import {App} from './app.tsx';
import {acceptDroppedReplays} from './input/drop.ts';
import {watchGamepads} from './input/gamepads.ts';
import {watchKeyboard} from './input/keyboard.ts';
import {reportKeyCaptions, reportMotionPreference} from './input/system.ts';
import {powerOn} from './power.ts';
import {styleRoot} from './root_style.ts';
import {playSounds} from './sound/speaker.ts';
import {watchView} from './store.ts';

async function start(): Promise<void> {
  reportMotionPreference();
  reportKeyCaptions();
  // A font that came later would have the page laid out again.
  const fonts = Array.from(document.fonts, face => face.load());
  await Promise.all([watchView(), Promise.allSettled(fonts)]);
  const container = document.getElementById('root')!;
  styleRoot(container);
  flushSync(() => createRoot(container).render(<App />));
  watchKeyboard();
  watchGamepads();
  acceptDroppedReplays();
  playSounds();
  powerOn();
}

void start();
