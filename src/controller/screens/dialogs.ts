/** @fileoverview The dialogs over a game: paused, and over. */

import type {Options} from '../../games/core/options.ts';
import type {Context} from '../context.ts';
import {button, type Item, type Sheet} from '../panel/items.ts';
import {isHumanWin} from '../play/ending.ts';
import type {Round} from '../play/round.ts';
import {recordLines, resultLines, verdict} from '../texts/results.ts';
import {link, row} from './page.ts';
import {ReplayScreen} from './replay.ts';

/** Begins another game, with these options changed. */
type Restart = (changes?: Options) => void;

function waysOut(context: Context): Item[] {
  return [
    row(context, 'menu', () => context.screens.home()),
    row(context, 'exit', () => context.ports.frontEnd.exit()),
  ];
}

export function pausedSheet(
  context: Context,
  round: Round,
  restart: Restart,
): Sheet {
  const [menu, exit] = waysOut(context);
  // Restart loses the game, so it is kept two rows away from a stray Down.
  const items = [
    row(context, 'resume', () => round.countDown()),
    menu,
    row(context, 'restart', restart),
    exit,
  ];
  return {kind: 'paused', title: context.t('title.paused'), groups: [{items}]};
}

/** `tally` holds each side's wins over the rematches, where two play. */
export function resultSheet(
  context: Context,
  {match, play, id}: Round,
  restart: Restart,
  tally: readonly number[],
): Sheet {
  const {t} = context;
  const {scene} = match;
  const {mode} = play.setup;
  const {sequel, result, players, status} = scene;
  const hasRival = players.length > 1;
  const isDraw = hasRival && result?.winner === null;
  const onward = {id: 'sequel', label: t(`sequel.${result?.reason}`)};
  const items = [
    ...(sequel ? [button(onward, () => restart(sequel))] : []),
    row(context, 'again', restart),
    link(context, 'replay', () => new ReplayScreen(context, play.replay())),
    ...waysOut(context),
  ];
  return {
    kind: isDraw || isHumanWin(play.setup, scene) ? 'won' : 'lost',
    title: hasRival ? verdict(t, mode, scene) : t(`title.${status}`),
    lines: [
      ...resultLines(t, mode, scene),
      ...(hasRival ? [t('tally', {wins: tally.join(' : ')})] : []),
      ...recordLines(t, match),
      ...context.deliveries.lines(id),
    ],
    groups: [{items}],
  };
}
