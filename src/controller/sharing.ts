/** @fileoverview Passes a text on: to the clipboard, or to another app. */

import type {App} from './app.ts';

/** Call it in answer to a key or a tap, or a browser refuses. */
export function copyText(
  {t, frontEnd, notices, whenDone}: App,
  text: string,
): void {
  const outcome = frontEnd.copy(text).catch(() => 'failed');
  whenDone(outcome, how => notices.reply(t(`copy.${how}`)));
}

/** Likewise. Offer it only where the front end has `share`. */
export function shareText(
  {t, frontEnd, notices, whenDone}: App,
  text: string,
): void {
  const fail = (): void => notices.reply(t('copy.notShared'));
  whenDone(frontEnd.share!(text).catch(fail), () => {});
}
