import type {Choice} from '../../games/core/setup.ts';
import type {App} from '../app.ts';
import {type Item, row} from '../panel/items.ts';
import {canRace} from './coaching.ts';

/** The way to race the record of these rules, if there is one. */
export function raceRecordRows(app: App, choice: Choice): Item[] {
  const record = app.games.record(choice);
  if (!record || !canRace(app, choice.mode)) return [];
  return [row(app.t, 'raceRecord', () => app.coaching!.race(record.holder))];
}
