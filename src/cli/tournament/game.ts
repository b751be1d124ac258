/** @fileoverview One game of a cup, between programs that are started for it. */

import {type BotError, LateError} from '../../games/bots/bot.ts';
import {playBots} from '../../games/bots/play.ts';
import {formatReplay} from '../../games/core/replay_writer.ts';
import {findMode} from '../../games/modes.ts';
import {openBot} from '../../node/bots/open.ts';
import type {BotSpec} from '../../node/bots/spec.ts';
import type {Cup, Fault, Fixture, Played} from './cup.ts';

function faultOf(error: BotError): Fault {
  return {
    reason: error.message,
    output: error.output,
    isLate: error instanceof LateError,
    isAtOnce: error.turn === 0,
  };
}

/**
 * `specs` are by seat. A program that served several games could remember them,
 * and then the results would depend on which thread had played which.
 */
export async function playFixture(
  cup: Cup,
  fixture: Fixture,
  specs: readonly BotSpec[],
): Promise<Played> {
  const {options, maxPieces, maxMinutes, deadline, think, pace} = cup;
  const mode = findMode(cup.mode, cup.rules)!;
  const notes: string[] = [];
  const bots = specs.map((spec, seat) =>
    openBot(spec, {deadline, think, onNote: note => (notes[seat] ??= note)}),
  );
  const {replay, errors, progress} = await playBots(
    {mode, options, seed: fixture.seed},
    bots,
    // A game has one core, and each bot is owed it for its whole deadline.
    {maxPieces, maxMinutes, pace, inTurn: true},
  ).finally(() => Promise.all(bots.map(bot => bot.close())));
  const {claim, standings, time} = replay;
  const ending = {
    isOver: claim.status !== 'playing',
    winner: standings!.winner,
    scores: standings!.players.map(({score}) => score),
    time,
    progress,
  };
  const faults = errors.map(error => (error ? faultOf(error) : null));
  return {
    result: {...fixture, faults, ending},
    replay: formatReplay(replay),
    notes,
  };
}
