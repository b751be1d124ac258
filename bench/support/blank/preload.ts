/** @fileoverview The blank app's whole page. */

import {contextBridge, ipcRenderer} from 'electron';

import {PALETTES} from '../../../src/renderer/field/palette.ts';

const CELL = 20;
const {glass, ink} = PALETTES.lcd;

interface Changed {
  display: {fields: Array<{grid: {x: number; y: number}}>};
}

function watch(listener: (changed: Changed) => void): void {
  ipcRenderer.on('view', (_event, changed) => listener(changed));
}

function start(): void {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, {width: 10 * CELL, height: 20 * CELL});
  canvas.style.cssText = 'display: block; margin: 60px auto';
  document.body.append(canvas);
  const context = canvas.getContext('2d', {alpha: false})!;
  const fill = (colour: string, {x = 0, y = 0}, size = CELL): void => {
    context.fillStyle = colour;
    context.fillRect(x * CELL, y * CELL, size, size);
  };
  let shown = {};
  fill(glass, shown, canvas.height);
  watch(({display}) => {
    const square = display.fields[0].grid;
    fill(glass, shown);
    fill(ink, square);
    shown = square;
  });
  addEventListener('keydown', ({code}) => ipcRenderer.send('key', code));
  if (process.argv.includes('--releases')) {
    addEventListener('keyup', () => ipcRenderer.send('key', ''));
  }
}

contextBridge.exposeInMainWorld('brickgame', {watch});
addEventListener('DOMContentLoaded', start);
