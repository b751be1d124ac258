/** @fileoverview The words of a review, which load only with the coach. */

import {Cell} from '../../games/core/cell.ts';
import type {Advice, Press} from '../../games/review/types.ts';
import {ownTexts, type Translate} from './catalogue.ts';
import en from './en/coach.json';
import ru from './ru/coach.json';
import zh from './zh/coach.json';

export const coachTexts = ownTexts({en, ru, zh});

/** Why a move is bad, and whether Hold is part of the cure. */
export function adviceText(t: Translate, advice: Advice): string {
  const own = coachTexts(t);
  const {key, values = {}} = advice.reason;
  const way = own(`advice.way.${values.way}`);
  const reason = own(`why.${key}`, {...values, way});
  if (advice.hold === undefined) return reason;
  const piece = Cell[advice.betterCell];
  return own(advice.hold ? 'advice.hold' : 'advice.noHold', {reason, piece});
}

/** Such as "Turn, Left ×3, Drop". `t` has the controls' names. */
export function keysText(t: Translate, presses: readonly Press[]): string {
  const own = coachTexts(t);
  const runs: Array<{key: string; times: number}> = [];
  for (const {control, held} of presses) {
    const name = t(`control.${control}`);
    const key = held ? own('advice.held', {key: name}) : name;
    const last = runs.at(-1);
    if (last?.key === key) last.times++;
    else runs.push({key, times: 1});
  }
  const keys = runs.map(run =>
    run.times > 1 ? own('advice.times', run) : run.key,
  );
  return keys.join(t.language === 'zh' ? '、' : ', ') || t('control.hardDrop');
}

/** The reason, and for a fault of finesse the keys pressed beside those needed. */
export function adviceLines(t: Translate, advice: Advice): string[] {
  const reason = adviceText(t, advice);
  if (!advice.finesse) return [reason];
  const pressed = keysText(t, advice.finesse.pressed);
  const needed = keysText(t, advice.finesse.needed);
  return [reason, coachTexts(t)('advice.keys', {pressed, needed})];
}
