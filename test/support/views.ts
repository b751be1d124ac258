/** @fileoverview The real controller's views, for the tests of geometry. */

import {LANGUAGES} from '../../src/controller/settings/preferences.ts';
import {loadLanguage} from '../../src/controller/texts/languages.ts';
import {formatReplay} from '../../src/games/core/replay_writer.ts';
import {localCoach} from '../controller/coach/support.ts';
import {App} from '../controller/support.ts';
import {autopilotGame} from './ghost_writer.ts';

export const WIDE_NAME = 'Ш'.repeat(16);

/** A wide field, a tall one, one with trays, and a race for time. */
const RACES = ['snake-arena', 'snake', 'tetris-marathon', 'tetris-sprint'];

/** What an app shows now, by language, so that one game does for them all. */
export async function inEachLanguage({controller}) {
  const views = {};
  // English comes last, and so stays.
  for (const language of LANGUAGES.toReversed()) {
    await loadLanguage(language);
    controller.open({language});
    views[language] = controller.view;
  }
  return views;
}

/** Stops at each screen of a race, against a ghost that soon finishes. */
export async function* ghostRace(mode, launch) {
  const ports = {...launch.ports, coach: localCoach()};
  const app = await App.open({...launch, ports});
  const replay = autopilotGame(mode, {time: 300}).replay();
  const text = formatReplay({...replay, names: [WIDE_NAME]});
  app.send('openReplay', {bytes: new TextEncoder().encode(text)});
  await app.settle();
  app.tap('KeyR');
  await app.settle();
  expect(app.view.display.sides[1].name).toBe(WIDE_NAME);
  yield [`start of a race in ${mode}`, app];
  app.skipOpening();
  app.wait(400);
  expect(app.view.display.sides[1].badge).toBeDefined();
  yield [`race in ${mode}`, app];
  app.tap('KeyP');
  yield [`pause of a race in ${mode}`, app];
  app.tap('Enter');
  await app.runOut();
  yield [`result of a race in ${mode}`, app];
}

/** Stops at the screens that show a medal or a ghost. */
export async function* goals(launch) {
  const app = await App.play('snake', launch);
  app.playWell('snake', {time: 50_000});
  await app.runOut();
  expect(app.panel.medals.count).toBe(1);
  yield ['a medal', app];
  app.send('openPage', {page: 'menu'});
  await app.settle();
  yield ['menu with a record', app];
  await app.choose('All games');
  expect(app.row('Snake').medals.count).toBe(1);
  yield ['all games with a medal', app];
  for (const mode of RACES) yield* ghostRace(mode, launch);
}
