import {Playback} from '../../games/core/playback.ts';
import type {Replay} from '../../games/core/replay.ts';
import type {Context} from '../context.ts';
import {formatTime} from '../../text/format.ts';
import {exportReplay} from '../records/replay_files.ts';
import {FilmScreen, type Knob} from './film.ts';
import type {Shown} from './screen.ts';

/** An arrow seeks by a fiftieth of the game, and by this many ms at the least. */
const SHORTEST_JUMP = 5000;
const JUMPS = 50;

/** A recorded game, which can be stepped through and sought both ways. */
export class ReplayScreen extends FilmScreen<Playback> {
  protected readonly kind = 'replay';

  constructor(
    context: Context,
    readonly replay: Replay,
  ) {
    super(context, replay, new Playback(replay));
  }

  override show(): Shown {
    const shown = super.show();
    const {time} = this.film;
    const length = this.replay.time;
    const label = `${formatTime(time, 0)} / ${formatTime(length, 0)}`;
    const timeline = {time, length, label};
    return {...shown, display: shown.display && {...shown.display, timeline}};
  }

  seek(time: number): void {
    this.wind(() => this.film.seek(time));
  }

  protected again(): Playback {
    this.film.seek(0);
    return this.film;
  }

  protected override knobs(): Knob[] {
    const {context, film, replay} = this;
    const jump = Math.max(SHORTEST_JUMP, replay.time / JUMPS);
    const seeks = (by: number) => (): void => this.seek(film.time + by);
    const steps = (move: () => void) => (): void =>
      this.wind(move, {pause: true});
    const winders: Knob[] = [
      {name: 'rewind', keys: ['ArrowLeft', 'left'], turn: seeks(-jump)},
      {name: 'forward', keys: ['ArrowRight', 'right'], turn: seeks(jump)},
      {
        name: 'stepBack',
        keys: ['Comma', 'Pad:LB'],
        turn: steps(() => film.stepBack()),
      },
      {
        name: 'step',
        keys: ['Period', 'Pad:RB'],
        turn: steps(() => film.stepForward()),
      },
    ];
    return [
      ...super.knobs(),
      ...winders.map(knob => ({...knob, repeats: true})),
      {
        name: 'export',
        keys: ['KeyE', 'Pad:Y'],
        turn: () => void exportReplay(context, replay),
      },
    ];
  }
}
