/**
 * @fileoverview Whether the menu and Scores slow down as the history grows.
 *
 * Two data folders hold 100 and 100,000 finished games, all of one mode and
 * variant, each with a real game's input log. The menu is timed from opening a
 * session, its store's thread included, to its first view; Scores, from the
 * command to a view that lists games. Figures are medians, with the two folders
 * timed in turn.
 */

import {DESKTOP} from '../src/controller/abilities.ts';
import type {Controller} from '../src/controller/controller.ts';
import {startController} from '../src/node/start_controller.ts';
import {closing, openDatabase} from '../src/node/storage/database.ts';
import {layoutOf} from '../src/node/storage/disk/layout.ts';
import {MIGRATIONS} from '../src/node/storage/tables/schema.ts';
import {applyWrite} from '../src/node/storage/tables/writes.ts';
import {each, interleave, median, ratio} from './support/comparison.ts';
import {checkpointOf, startPlay} from './support/games.ts';
import type {Measurement} from './support/measurement.ts';
import {scratchFolder} from './support/scratch.ts';

const GAMES = {ours: 100_000, base: 100};
const ROUNDS = 21;
const MOST_SLOWDOWN = 1.5;
const MINUTE = 60_000;

function folderWith(games: number): string {
  const play = startPlay('snake');
  play.handOver(0);
  play.advance(MINUTE);
  play.takeBack(0);
  play.advance(2 * MINUTE);
  const model = checkpointOf('', play.replay());
  const folder = scratchFolder();
  closing(openDatabase(layoutOf(folder).database, MIGRATIONS), db =>
    db.transaction(() => {
      for (let age = games; age > 0; age--) {
        const id = crypto.randomUUID();
        const score = 1 + (age % 97);
        const date = model.date - age * MINUTE;
        const game = {...model, id, date, score, achievement: score};
        applyWrite(db, {kind: 'save', id, game, peak: score});
      }
    })(),
  );
  return folder;
}

function openScores(controller: Controller): Promise<void> {
  return new Promise(resolve => {
    controller.subscribe(({panel}) => {
      const rows = panel?.sections.flatMap(({rows}) => rows);
      if (rows?.some(({kind}) => kind === 'entry')) resolve();
    });
    controller.send({type: 'openPage', page: 'scores'});
  });
}

async function visit(folder: string): Promise<{Menu: number; Scores: number}> {
  process.env.BRICKGAME_HOME = folder;
  const start = performance.now();
  const controller = await startController({
    launch: {},
    frontEnd: {
      copy: async () => 'copied',
      can: DESKTOP,
      locales: [],
      exportReplay: async () => undefined,
      exit: () => {},
    },
  });
  const menu = performance.now();
  await openScores(controller);
  const scores = performance.now();
  await controller.close();
  return {Menu: menu - start, Scores: scores - menu};
}

export async function measure(): Promise<Measurement[]> {
  const folders = each(GAMES, folderWith);
  const visits = await interleave(ROUNDS, folders, visit);
  return (['Menu', 'Scores'] as const).map(page =>
    ratio(
      {
        name: `${page} with 100,000 games against 100`,
        unit: 'ms',
        atMost: MOST_SLOWDOWN,
      },
      each(visits, times => median(times.map(time => time[page]))),
    ),
  );
}
