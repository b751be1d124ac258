import {strFromU8, strToU8, unzipSync, zipSync} from 'fflate';

import {exportData} from '../../../src/controller/data/transfer.ts';
import {storedGameOf} from '../../../src/controller/records/stored_games.ts';
import {checksum} from '../../../src/games/core/checksum.ts';
import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {open, scratch} from '../../node/storage/support.ts';
import {autopilotGame} from '../../support/ghost_writer.ts';

export function checkpointOf(id, play, changes = {}) {
  const recording = {...play.recording(), assisted: false};
  const game = storedGameOf(recording, play.view(), 0);
  return {...game, id, nickname: '', date: 1_700_000_000_000, ...changes};
}

/** Played well for `time` ms, and then left alone for `idle` ms. */
export function game(
  id,
  {mode = 'snake', seed = 1, time = 20_000, idle = 0, ...changes} = {},
) {
  const play = LoggedGame.resume(autopilotGame(mode, {seed, time}).recording());
  play.advance(time + idle);
  return checkpointOf(id, play, changes);
}

export const lost = (id, changes = {}) => game(id, {idle: 60_000, ...changes});

export async function storeWith(games = [], settings = {}, home = scratch()) {
  const store = open(home);
  for (const each of games) void store.save(each);
  for (const {id} of games) store.release(id);
  for (const [name, value] of Object.entries(settings))
    void store.saveSetting(name, JSON.stringify(value));
  await store.overview();
  return store;
}

export async function fileOf(store) {
  const {file} = await exportData(store);
  return new Uint8Array(await file.arrayBuffer());
}

export async function allOf(store) {
  const {records, settings} = await store.overview(['tetris-versus']);
  const page = await store.insist(reads => reads.page('', 1000));
  return {records, settings, games: page.map(([, game]) => game)};
}

/** A file of one part, changed by somebody who mends its checksum. */
export function edited(file, from, to) {
  const files = unzipSync(file);
  const before = strFromU8(files['data-1.jsonl']);
  const text = before.replace(from, to);
  expect(text).not.toBe(before);
  const manifest = JSON.parse(strFromU8(files['brickgame.json']));
  manifest.parts = [checksum(text)];
  return zipSync({
    'data-1.jsonl': strToU8(text),
    'brickgame.json': strToU8(JSON.stringify(manifest)),
  });
}
