import type {Scene} from '../../games/core/scene.ts';
import type {Translate} from '../texts/catalogue.ts';

/** Game time between spoken scores, so that a screen reader can keep up. */
const SPEECH_GAP = 8000;

function elapsed({players}: Scene): number {
  return players[0].stats.time;
}

/** Follows a game's scenes, to tell a screen reader how it stands. */
export class Commentary {
  announcement: string;

  constructor(
    private readonly t: Translate,
    private spoken: Scene,
  ) {
    this.announcement = this.words();
  }

  follow(scene: Scene): void {
    const isNews =
      scene.level !== this.spoken.level ||
      elapsed(scene) >= elapsed(this.spoken) + SPEECH_GAP;
    if (!isNews) return;
    this.spoken = scene;
    this.announcement = this.words();
  }

  private words(): string {
    const {players, level} = this.spoken;
    const score = players.map(({score}) => score).join(' : ');
    return this.t('announce.standing', {score, level});
  }
}
