import type {Scene} from '../../games/core/scene.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {App} from '../app.ts';
import {ownSeats, type Viewpoint} from '../texts/phrases.ts';
import {
  celebration,
  curtain,
  type Finale,
  fireworks,
  stillness,
} from './finale.ts';
import {StepTimer} from './step_timer.ts';

/** Milliseconds in which a key was still meant for the game, not for the show. */
const REFLEX = 300;
/** And in which a game's keys still keep off the dialog that follows it. */
const COOLING = 1000;

const FINALES = {
  record: fireworks,
  won: celebration,
  draw: stillness,
  lost: curtain,
};

/** How a game went for the people in it. */
export type EndingKind = keyof typeof FINALES;

export function endingKindOf(
  choice: Choice,
  {result, players}: Scene,
  viewpoint: Viewpoint,
  isCrowned = false,
): EndingKind {
  const winner = result?.winner ?? null;
  const isWon = winner !== null && ownSeats(choice, viewpoint).includes(winner);
  if (isCrowned && (isWon || players.length === 1)) return 'record';
  if (isWon) return 'won';
  return winner === null && players.length > 1 ? 'draw' : 'lost';
}

/** The moments after a game: its finale, and hands that are still playing. */
export class Ending extends StepTimer {
  private readonly finale: Finale;
  private readonly time: number;

  constructor(
    {clock, environment, sounds}: App,
    readonly kind: EndingKind,
    scene: Scene,
  ) {
    const show = environment.isMotionReduced ? stillness : FINALES[kind];
    const finale = show(scene);
    super(clock, finale, () => {
      if (kind === 'record' && this.step === 1) sounds.play(['record']);
    });
    this.finale = finale;
    this.time = clock.now();
  }

  get scene(): Scene {
    return this.finale.at(this.step);
  }

  get isReflex(): boolean {
    return this.clock.now() - this.time < REFLEX;
  }

  get isCooling(): boolean {
    return this.clock.now() - this.time < COOLING;
  }
}
