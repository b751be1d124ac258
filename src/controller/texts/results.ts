/** @fileoverview Words for how a game went. */

import type {Mode} from '../../games/core/mode.ts';
import {isDaily, isPractice} from '../../games/core/record.ts';
import type {Result, Scene, Status} from '../../games/core/scene.ts';
import type {Choice} from '../../games/core/setup.ts';
import {formatBest, formatTime} from '../../online/text/format.ts';
import type {GameRepository} from '../records/game_repository.ts';
import {choiceOf} from '../records/stored_games.ts';
import type {Session} from '../session/session.ts';
import type {GameEntry} from '../store/types.ts';
import type {Panel} from '../view.ts';
import type {Translate} from './catalogue.ts';
import {
  bestLine,
  figureLines,
  isYou,
  labelled,
  modeName,
  sideNames,
  type Viewpoint,
} from './phrases.ts';

interface Standing {
  readonly status: Status | 'abandoned';
  readonly result?: Result;
}

export function viewpointOf({online, bots, seats}: Session): Viewpoint {
  const names = (online ?? bots)?.names;
  const seat = seats.length === 1 ? seats[0] : undefined;
  return names ? {seat, names} : 'player';
}

/** "Won", "Computer wins" and so on. */
export function verdict(
  t: Translate,
  choice: Choice,
  {status, result}: Standing,
  viewpoint: Viewpoint,
): string {
  if (!result) return t('verdict.unfinished');
  const {winner} = result;
  const names = sideNames(t, choice, viewpoint);
  if (names.length === 1) return t(`verdict.${status}`);
  if (winner === null) return t('verdict.draw');
  if (isYou(choice, viewpoint, winner)) return t('title.won');
  return t('verdict.winner', {name: names[winner]});
}

/** Why it ended. A match of rounds has its score, with the reader's first. */
export function outcomeLines(
  t: Translate,
  choice: Choice,
  {players, result}: Scene,
  viewpoint: Viewpoint,
): string[] {
  const key = `reason.${result?.reason}`;
  // That the rounds are won needs no saying.
  const reason = t.has(key) ? [t(key)] : [];
  const rounds = choice.mode.roundsToWin?.(choice.options);
  if (rounds === undefined) return reason;
  const scores = players.map(({score}) => score);
  if (scores.length === 2 && isYou(choice, viewpoint, 1)) scores.reverse();
  return [t('firstTo', {score: scores.join(' : '), rounds}), ...reason];
}

/** Why it ended and the score; where several play, each side's. */
export function resultLines(
  t: Translate,
  choice: Choice,
  scene: Scene,
  viewpoint: Viewpoint,
): string[] {
  const {players} = scene;
  const reason = outcomeLines(t, choice, scene, viewpoint);
  if (players.length > 1) {
    if (choice.mode.roundsToWin && players.length === 2) return reason;
    const names = sideNames(t, choice, viewpoint);
    const sides = players.map(({score}, player) =>
      t('labelled', {label: names[player], value: score}),
    );
    return [...reason, ...sides];
  }
  const [{score, stats}] = players;
  return [
    ...reason,
    choice.mode.metric === 'time'
      ? labelled(t, 'figure.time', formatBest('time', stats.time))
      : labelled(t, 'figure.score', score),
  ];
}

/** `resultLines`, and every figure that they leave out. */
export function reportLines(
  t: Translate,
  choice: Choice,
  scene: Scene,
  viewpoint: Viewpoint,
): string[] {
  const {figures} = choice.mode;
  const {players} = scene;
  const own = figures.filter(({shared}) => !shared);
  const sides = sideNames(t, choice, viewpoint).map((name, player) =>
    t('side', {
      name,
      figures: figureLines(t, own, players[player].stats).join(', '),
    }),
  );
  const details =
    players.length === 1
      ? figureLines(t, figures, players[0].stats)
      : own.length > 0
        ? sides
        : [];
  return [
    ...new Set([...resultLines(t, choice, scene, viewpoint), ...details]),
  ];
}

/** A dialog, as a screen reader says it. */
export function spokenPanel(t: Translate, panel: Panel): string {
  const {title, lines, figures = []} = panel;
  const spoken = figures.flatMap(({side, readouts}) => [
    ...(side ? [side.name] : []),
    ...readouts.map(({label, value}) => t('labelled', {label, value})),
  ]);
  return [title, ...lines, ...spoken].join('. ');
}

/** How a saved game stands. */
export function unfinishedLine(
  t: Translate,
  mode: Mode,
  game: GameEntry,
): string {
  const usual = mode.roundsToWin ? 'unfinishedMatch' : 'unfinished';
  const key = isPractice(choiceOf(mode, game)) ? 'unfinishedPractice' : usual;
  return t(key, {score: game.score, time: formatTime(game.stats.time, 0)});
}

/** Why a game sets no record, where that is not plain from its mode. */
export function noRecordLines(t: Translate, session: Session): string[] {
  const {online, bots, setup} = session;
  if (bots) return bots.lines();
  if (online || setup.mode.insteadOfRecord === 'nothing') return [];
  if (session.retry) return [t('noRecord.practice')];
  if (session.recording().assisted) return [t('noRecord.assisted')];
  return isPractice(setup) ? [t('noRecord.practice')] : [];
}

function recordLines(
  t: Translate,
  games: GameRepository,
  session: Session,
): string[] {
  const {id, setup, online, bots} = session;
  if (bots) return [];
  const none = noRecordLines(t, session);
  if (online || none.length > 0) return none;
  // A day's one attempt has beaten no other.
  if (isDaily(setup.mode)) return [];
  if (games.record(setup)?.holder === id) return [t('newRecord')];
  const line = bestLine(t, setup.mode, games.best(setup));
  return line ? [line] : [];
}

/** What the terminal prints on exit. */
export function summaryLines(
  t: Translate,
  games: GameRepository,
  session: Session,
): string[] {
  const {scene, setup} = session;
  const label = modeName(t, setup.mode);
  return [
    t('labelled', {
      label,
      value: verdict(t, setup, scene, viewpointOf(session)),
    }),
    ...reportLines(t, setup, scene, viewpointOf(session)),
    ...recordLines(t, games, session),
  ];
}
