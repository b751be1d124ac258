/** @fileoverview Firefox and WebKit, behind the three calls that the trial needs. */

import {spawn} from 'node:child_process';
import {setTimeout as sleep} from 'node:timers/promises';

import puppeteer from 'puppeteer-core';

import {freePort} from '../../bench/support/served.ts';
import {startDisplay} from '../../test/support/display.ts';
import {findProgram} from '../../test/support/needs.js';

export interface Driver {
  open(address: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** Clicks with a real pointer. */
  click(selector: string): Promise<unknown>;
  close(): Promise<unknown>;
}

async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
  });
  const page = await browser.newPage();
  return {
    open: address => page.goto(address),
    evaluate: expression => page.evaluate(expression),
    click: selector => page.click(selector),
    close: () => browser.close(),
  };
}

/** WebKitGTK speaks plain WebDriver, and needs a display. */
async function webkit(): Promise<Driver> {
  const [display, port] = await Promise.all([startDisplay(), freePort()]);
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env: {...process.env, ...display.env},
    stdio: 'ignore',
  });
  process.on('exit', () => {
    driver.kill();
    display.stop();
  });
  let base = `http://127.0.0.1:${port}`;
  async function call(
    path: string,
    body?: object,
  ): Promise<Record<string, string>> {
    const method = body ? 'POST' : 'DELETE';
    const response = await fetch(base + path, {
      method,
      body: JSON.stringify(body),
    });
    const {value} = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}`);
    return value;
  }
  while (
    driver.exitCode === null &&
    !(await fetch(`${base}/status`).catch(() => null))
  )
    await sleep(100);
  base += `/session/${(await call('/session', {capabilities: {}})).sessionId}`;
  return {
    open: url => call('/url', {url}),
    evaluate: code =>
      call('/execute/sync', {script: `return ${code}`, args: []}),
    async click(value) {
      const [id] = Object.values(
        await call('/element', {using: 'css selector', value}),
      );
      await call(`/element/${id}/click`, {});
    },
    close: () => call(''),
  };
}

export const DRIVERS = {firefox, webkit};
