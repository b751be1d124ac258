/** @fileoverview The words of a review, which load only with the coach. */

import {Cell} from '../../games/core/cell.ts';
import type {Advice, Finesse, Press} from '../../games/review/types.ts';
import {createTranslator, following, type Translate} from './catalogue.ts';
import en from './en/coach.json';
import ru from './ru/coach.json';
import zh from './zh/coach.json';

export const COACH_TEXTS = {en, ru, zh};

const OWN = {
  en: createTranslator('en', [en]),
  ru: createTranslator('ru', [ru]),
  zh: createTranslator('zh', [zh]),
};

/** The coach's texts, in whatever language `t` has at the time. */
export function coachTexts(t: Translate): Translate {
  return following(() => OWN[t.language]);
}

/** Why a move is bad, and whether Hold is part of the cure. */
export function adviceText(t: Translate, advice: Advice): string {
  const own = OWN[t.language];
  const {key, values = {}} = advice.reason;
  const way = own(`advice.way.${values.way}`);
  const reason = own(`why.${key}`, {...values, way});
  if (advice.hold === undefined) return reason;
  const piece = Cell[advice.betterCell];
  return own(advice.hold ? 'advice.hold' : 'advice.noHold', {reason, piece});
}

/** Such as "Turn, Left ×3, Drop". `t` has the controls' names. */
export function keysText(t: Translate, presses: readonly Press[]): string {
  const own = OWN[t.language];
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

/** The keys pressed beside the keys needed. */
export function finesseText(t: Translate, finesse: Finesse): string {
  return OWN[t.language]('advice.keys', {
    pressed: keysText(t, finesse.pressed),
    needed: keysText(t, finesse.needed),
  });
}
