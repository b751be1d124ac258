import type {Scene} from '../../games/core/scene.ts';
import type {GameRepository} from '../records/game_repository.ts';
import {SoundCues, type Sounds} from '../sounds.ts';
import type {Session, SessionListener} from './session.ts';

export interface SoundNeeds {
  readonly games: GameRepository;
  readonly sounds: Sounds;
}

/** Sounds a game's events, and cheers as it passes another game's record. */
export class SoundEffects implements SessionListener {
  private readonly cues: SoundCues;
  private mayCheer: boolean;

  constructor(
    private readonly needs: SoundNeeds,
    private readonly session: Session,
  ) {
    this.cues = new SoundCues(session.scene, session.seats);
    const record = needs.games.record(session.setup);
    this.mayCheer = record !== undefined && record.holder !== session.id;
  }

  changed(scene: Scene): void {
    const {games, sounds} = this.needs;
    const {id, setup} = this.session;
    const kinds = this.cues.since(scene);
    if (this.mayCheer && games.record(setup)?.holder === id) {
      this.mayCheer = false;
      kinds.push('record');
    }
    sounds.play(kinds);
  }
}
