import {clamp} from './grid.ts';
import {type Recording, started} from './recording.ts';
import type {Scene} from './scene.ts';
import type {Simulation} from './simulation.ts';

/** Bookmarks are the copies of the game that seeking backwards starts from. */
const MOST_BOOKMARKS = 100;
/** The least game time between two. */
const SHORTEST_SPACING = 60_000;

interface Position {
  readonly simulation: Simulation;
  /** The index of the first input not yet applied. */
  next: number;
}

function copyOf({simulation, next}: Position): Position {
  return {simulation: simulation.copy(), next};
}

function pictureOf({fields}: Scene): string {
  return fields.map(({grid}) => grid.cells).join();
}

/** A recording that can be looked at at any moment, in any order. */
export class Playback {
  private position: Position;
  private readonly bookmarks: Position[];
  private readonly spacing: number;

  constructor(readonly recording: Recording) {
    this.spacing = Math.max(
      SHORTEST_SPACING,
      Math.ceil(recording.time / MOST_BOOKMARKS),
    );
    this.position = {simulation: started(recording), next: 0};
    this.runTo(0);
    this.bookmarks = [copyOf(this.position)];
  }

  get time(): number {
    return this.position.simulation.time;
  }

  get isFinished(): boolean {
    const {status} = this.position.simulation;
    return this.time >= this.recording.time || status !== 'playing';
  }

  /** The game time of the next timer or input, or of the end. */
  get deadline(): number {
    const {simulation, next} = this.position;
    const input = this.recording.inputs[next]?.time ?? Infinity;
    return Math.min(simulation.deadline, input, this.recording.time);
  }

  view(): Scene {
    return this.position.simulation.view();
  }

  seek(target: number): void {
    const time = clamp(Math.floor(target), 0, this.recording.time);
    const last = Math.floor(time / this.spacing);
    const nearest = this.bookmarks[Math.min(last, this.bookmarks.length - 1)];
    if (time < this.time || nearest.simulation.time > this.time) {
      this.position = copyOf(nearest);
    }
    while (this.bookmarks.length <= last) {
      this.runTo(this.bookmarks.length * this.spacing);
      this.bookmarks.push(copyOf(this.position));
    }
    this.runTo(time);
  }

  /** Moves on to the next change in what `look` gives, or to the end. */
  stepForward(look = pictureOf): void {
    const before = look(this.view());
    while (!this.isFinished && look(this.view()) === before) {
      this.seek(this.deadline);
    }
  }

  /** Moves back to the last moment at which it gave something else. */
  stepBack(look = pictureOf): void {
    const end = this.time;
    for (let reach = 1000; ; reach *= 4) {
      const from = Math.max(0, end - reach);
      let changedAt = 0;
      this.seek(from);
      while (this.time < end && !this.isFinished) {
        this.stepForward(look);
        if (this.time <= end) changedAt = this.time;
      }
      if (changedAt > 0 || from === 0) return this.seek(changedAt - 1);
    }
  }

  private runTo(time: number): void {
    const {position} = this;
    const {inputs} = this.recording;
    while (inputs[position.next]?.time <= time) {
      position.simulation.apply(inputs[position.next++]);
    }
    position.simulation.advance(time);
  }
}
