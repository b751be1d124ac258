import type {Command} from '../../controller/commands.ts';
import {MAX_SEATS} from '../../games/core/seats.ts';
import {Pad, type PadReading} from './pad.ts';

interface Seat {
  /** The pad's place among the readings. */
  readonly index: number;
  readonly pad: Pad;
}

/** A gamepad for each of a game's seats. Each keeps its number while it stays. */
export class Seats {
  private readonly seats = Array<Seat | undefined>(MAX_SEATS).fill(undefined);

  get isEmpty(): boolean {
    return !this.seats.some(Boolean);
  }

  /** What has happened since the last readings, of which `null` is no pad. */
  read(readings: ReadonlyArray<PadReading | null>): Command[] {
    const wasEmpty = this.isEmpty;
    readings.forEach((reading, index) => reading && this.seat(index));
    const commands = this.changes(readings);
    if (wasEmpty === this.isEmpty) return commands;
    return [{type: 'gamepads', present: wasEmpty}, ...commands];
  }

  private changes(readings: ReadonlyArray<PadReading | null>): Command[] {
    return this.seats.flatMap((seat, player): Command[] => {
      if (!seat) return [];
      const reading = readings[seat.index];
      if (!reading) {
        this.seats[player] = undefined;
        return [{type: 'interrupt'}];
      }
      return seat.pad.read(reading).map(({button, down}) => ({
        type: 'key',
        key: `Pad${player + 1}:${button}`,
        down,
      }));
    });
  }

  private seat(index: number): void {
    const free = this.seats.indexOf(undefined);
    if (free < 0 || this.seats.some(seat => seat?.index === index)) return;
    this.seats[free] = {index, pad: new Pad()};
  }
}
