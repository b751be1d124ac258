import {Playback} from '../../games/core/playback.ts';
import {achievement, beats} from '../../games/core/record.ts';
import {playThrough} from '../../games/core/recording.ts';
import type {Replay} from '../../games/core/replay.ts';
import type {Scene} from '../../games/core/scene.ts';
import {formatBest} from '../../online/text/format.ts';
import type {SessionListener} from '../session/session.ts';
import type {Translate} from '../texts/catalogue.ts';
import type {Display, Readout} from '../view.ts';
import {displayOf} from './display.ts';

/** Milliseconds of game time between a ghost's frames, at the least. */
const SHORTEST_FRAME = 33;

/** These are about the player's record, and so belong to neither side. */
function isCommon({name}: Readout): boolean {
  return name === 'record' || name === 'pace';
}

/** The ghost's clock is the player's. */
function isStanding({name, main}: Readout): boolean {
  return main === true && name !== 'time' && name !== 'timeLeft';
}

/** A recorded game for one, which keeps the time of the game that races it. */
export class Ghost implements SessionListener {
  private readonly playback: Playback;
  /** What it competes with; `null` if it has no score, or lost its race. */
  private readonly best: number | null;
  private display!: Display;

  constructor(
    private readonly t: Translate,
    private readonly replay: Replay,
    private own: Scene,
  ) {
    this.playback = new Playback(replay);
    this.best = achievement(replay, playThrough(replay).view());
    this.show(own.players[0].stats.time);
  }

  get deadline(): number {
    const {isFinished, deadline, time} = this.playback;
    return isFinished ? Infinity : Math.max(deadline, time + SHORTEST_FRAME);
  }

  /** Who won, and by how much. */
  get outcome(): string {
    const {t, replay, best} = this;
    const {metric} = replay.mode;
    const own = achievement(replay, this.own);
    if (own === best) return t(own === null ? 'ghost.neither' : 'ghost.draw');
    const isWon = own !== null && beats(metric, own, best ?? undefined);
    const key = isWon ? 'ghost.beaten' : 'ghost.ahead';
    if (metric === 'time' && (own === null || best === null)) return t(key);
    const gap = formatBest(metric, Math.abs((own ?? 0) - (best ?? 0)));
    return t(`${key}By`, {gap});
  }

  changed(scene: Scene): void {
    this.own = scene;
    const {time} = scene.players[0].stats;
    if (time >= this.deadline) this.show(time);
  }

  /** The player's display, with the ghost's field and figures as a second side. */
  beside(own: Display): Display {
    const {t, replay, display, playback} = this;
    const [{grid, above, marks, joins}] = display.fields;
    const ofSide = ({readouts}: Display, player: number): Readout[] =>
      readouts.filter(each => !isCommon(each)).map(each => ({...each, player}));
    const badge = playback.isFinished ? t('ghost.finished') : undefined;
    return {
      ...own,
      fields: [
        own.fields[0],
        {grid, above, marks, joins, banners: [], minor: true},
      ],
      sides: [
        {name: t('you')},
        {name: replay.names?.[0] || t('ghost.name'), badge},
      ],
      readouts: [
        ...ofSide(own, 0),
        ...ofSide(display, 1).filter(isStanding),
        ...own.readouts.filter(isCommon),
      ],
    };
  }

  private show(time: number): void {
    const {t, replay, playback} = this;
    playback.seek(time);
    this.display = displayOf(t, replay, playback.view(), {
      viewpoint: 'onlooker',
    });
  }
}
