import {Playback} from '../../games/core/playback.ts';
import type {Recording} from '../../games/core/recording.ts';
import type {Scene} from '../../games/core/scene.ts';

/** The shares of the way at which a result gives the difference. */
const QUARTERS = [0.25, 0.5, 0.75];

interface Step {
  readonly progress: number;
  readonly time: number;
}

function stepsOf(recording: Recording): Step[] {
  const playback = new Playback(recording);
  const steps = [{progress: 0, time: 0}];
  while (!playback.isFinished) {
    playback.seek(playback.deadline);
    const {progress = 0} = playback.view();
    if (progress > steps[steps.length - 1].progress)
      steps.push({progress, time: playback.time});
  }
  return steps;
}

/** A race against the record game. Differences are in ms, negative when ahead. */
export class Splits {
  /** As of the latest step towards the goal. */
  latest?: number;
  /** For each quarter passed in this sitting, by its number from 1. */
  readonly quarters = new Map<number, number>();
  private steps: readonly Step[] = [];
  private progress: number;

  constructor(
    private readonly record: number,
    scene: Scene,
  ) {
    this.progress = scene.progress ?? 0;
  }

  /** Until it has the record game, that is taken to have gone at an even pace. */
  learn(recordGame: Recording): void {
    this.steps = stepsOf(recordGame);
  }

  follow({progress = 0, players}: Scene): void {
    if (progress <= this.progress) return;
    const behind = (share: number): number =>
      Math.round(players[0].stats.time - this.timeAt(share));
    QUARTERS.forEach((share, index) => {
      if (this.progress < share && progress >= share)
        this.quarters.set(index + 1, behind(share));
    });
    this.latest = behind(progress);
    this.progress = progress;
  }

  private timeAt(share: number): number {
    const step =
      share < 1 && this.steps.find(({progress}) => progress >= share);
    return step ? step.time : this.record * share;
  }
}
