import type {Pilot} from '../../../src/games/core/pilot.ts';
import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {modeNamed} from '../../../src/games/modes.ts';
import {SNAKE_ENGINE} from '../../../src/games/snake/engine.ts';
import type {Sight} from '../../../src/games/snake/sight.ts';

/** A game under way, with these pilots at the buttons of its players. */
export function piloted(
  id: string,
  seed: number,
  pilots: ReadonlyArray<Pilot<Sight>>,
  given: Readonly<Record<string, unknown>> = {},
): LoggedGame {
  const unseated = [...pilots];
  const engine = {...SNAKE_ENGINE, pilot: () => unseated.shift()!};
  const mode = {...modeNamed(id), engine};
  const play = LoggedGame.ready({
    mode,
    options: resolveOptions(mode, given),
    seed,
  });
  play.run([]);
  pilots.forEach((_, player) => play.handOver(player));
  return play;
}

/** How many games the first of two pilots wins, as they take sides in turn. */
export function winsOf(
  id: string,
  seeds: readonly number[],
  pair: (seed: number) => Array<Pilot<Sight>>,
): number {
  return seeds.filter(seed => {
    const side = seed % 2;
    const play = piloted(id, seed, side ? pair(seed).reverse() : pair(seed));
    play.advance(Infinity);
    return play.view().result?.winner === side;
  }).length;
}
