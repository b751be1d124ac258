/** @fileoverview The scoreboard, with games that the autopilot gave up part-way. */

import {setTimeout as sleep} from 'node:timers/promises';

import {chromium} from 'playwright-core';

import {startPlay} from '../../bench/support/games.ts';
import {withServer} from '../../bench/support/served.ts';
import {dayAt} from '../../src/games/core/day.ts';
import {formatReplay} from '../../src/games/core/replay_writer.ts';
import {scoreClient} from '../../src/online/scores/score_client.ts';
import {chromiumOptions} from '../../test/support/chromium.ts';
import {Album} from './album.ts';

const ADDRESS = 'classroom.local';
const NICKNAMES =
  'Comet Pixel Кит Noodle 小龙 Zigzag Pebble Mango Rocket Otter Juno Biscuit'.split(
    ' ',
  );
const AN_HOUR = 3_600_000;

function sampleGame(mode: string, place: number): string {
  const options = mode.startsWith('daily') ? {day: dayAt(Date.now())} : {};
  const game = startPlay(mode, place, options);
  game.handOver(0);
  game.advance(110_000 - 7000 * place);
  game.takeBack(0);
  game.advance(AN_HOUR);
  return formatReplay({...game.replay(), assisted: false});
}

export function server(): Promise<void> {
  return withServer(async url => {
    for (const [turn, mode] of ['daily-snake', 'snake', 'tetris'].entries()) {
      for (const place of NICKNAMES.keys()) {
        const name = NICKNAMES[(place + 5 * turn) % NICKNAMES.length];
        await scoreClient.submit(url, name, sampleGame(mode, place));
      }
    }
    const browser = await chromium.launch({
      ...chromiumOptions(),
      args: [
        `--host-resolver-rules=MAP ${ADDRESS} ${new URL(url).host}`,
        '--no-proxy-server',
      ],
    });
    const album = new Album();
    const page = await browser.newPage({
      viewport: {width: 1280, height: 1040},
      locale: 'en-GB',
    });
    await page.goto(`http://${ADDRESS}:8080`);
    await page.locator('tbody').first().waitFor();
    await sleep(500);
    await album.add(page);
    await browser.close();
    album.saveRow('server.png');
  });
}
