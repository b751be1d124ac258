import {app} from 'electron';

/** Sets Chromium up for a small, flat, local page. Call before the app is ready. */
export function trimChromium(): void {
  // A step repaints a few cells: less work than it takes to start a GPU driver.
  app.disableHardwareAcceleration();
  // That rasterizer stands in for a GPU, for WebGL, which the page is denied.
  app.commandLine.appendSwitch('disable-software-rasterizer');
  // The page's script does too little to repay an optimising compiler's memory.
  app.commandLine.appendSwitch(
    'js-flags',
    '--no-opt --no-maglev --optimize-for-size',
  );
  // Closing a terminal signals every process. Chromium must not abort at the
  // loss of its helpers while the game is being saved.
  app.commandLine.appendSwitch('disable-gpu-process-crash-limit');
  // A process each would serve three local files and a buzzer.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
}
