/** @fileoverview Words for how a game went. */

import type {Mode} from '../../games/core/mode.ts';
import type {Result, Scene, Status} from '../../games/core/scene.ts';
import {resolveOptions} from '../../games/core/setup.ts';
import {formatBest} from '../../text/format.ts';
import type {Match} from '../play/match.ts';
import type {Translate} from './catalogue.ts';
import {figureLines, labelled, modeName, sideName} from './phrases.ts';

interface Standing {
  readonly status: Status | 'abandoned';
  readonly result?: Result;
}

/** "Won", "Ring wins" and so on. */
export function verdict(
  t: Translate,
  mode: Mode,
  {status, result}: Standing,
): string {
  if (!result) return t('verdict.unfinished');
  if (mode.seats(resolveOptions(mode)).length === 1) {
    return t(`verdict.${status}`);
  }
  if (result.winner === null) return t('verdict.draw');
  return t('verdict.winner', {name: sideName(t, mode, result.winner)});
}

/** Why it ended and the score; where two play, each side's figures too. */
export function resultLines(t: Translate, mode: Mode, scene: Scene): string[] {
  const {players, result, status} = scene;
  const reason = result ? [t(`reason.${result.reason}`)] : [];
  if (players.length === 1) {
    const [{score, stats}] = players;
    return [
      ...reason,
      mode.metric === 'time' && status === 'won'
        ? labelled(t, 'figure.time', formatBest('time', stats.time))
        : labelled(t, 'figure.score', score),
    ];
  }
  const own = mode.figures.filter(({shared}) => !shared);
  const sides = players.map(({score, stats}, player) =>
    t('side', {
      name: sideName(t, mode, player),
      figures: [
        labelled(t, 'figure.score', score),
        ...figureLines(t, own, stats),
      ].join(', '),
    }),
  );
  return [...reason, ...sides];
}

/** `resultLines`, and every figure that they leave out. */
export function reportLines(t: Translate, mode: Mode, scene: Scene): string[] {
  const [{stats}, rival] = scene.players;
  const figures = rival ? [] : figureLines(t, mode.figures, stats);
  return [...new Set([...resultLines(t, mode, scene), ...figures])];
}

export function recordLines(t: Translate, {keeper, play}: Match): string[] {
  if (play.recording().assisted) return [t('noRecord.assisted')];
  if (!keeper.isRanked) return [t('noRecord.practice')];
  if (keeper.hasSetRecord) return [t('newRecord')];
  if (keeper.formerRecord === undefined) return [];
  const record = formatBest(keeper.board.metric, keeper.formerRecord);
  return [labelled(t, 'figure.record', record)];
}

/** What the terminal prints on exit. */
export function summaryLines(t: Translate, match: Match): string[] {
  const {scene} = match;
  const {mode} = match.play.setup;
  const label = modeName(t, mode);
  return [
    t('labelled', {label, value: verdict(t, mode, scene)}),
    ...reportLines(t, mode, scene),
    ...recordLines(t, match),
  ];
}
