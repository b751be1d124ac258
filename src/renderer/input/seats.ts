import type {Command} from '../../controller/commands.ts';
import {MAX_SEATS} from '../../games/core/seats.ts';
import {Pad, type PadReading} from './pad.ts';

interface Seat {
  /** The pad's place among the readings. */
  readonly index: number;
  readonly pad: Pad;
  readonly isStandard: boolean;
}

/**
 * A gamepad for each of a game's seats. Each keeps its number while it stays,
 * but a joystick, wheel or pedal gives way to a standard pad.
 */
export class Seats {
  private readonly seats = Array<Seat | undefined>(MAX_SEATS).fill(undefined);

  get isEmpty(): boolean {
    return !this.seats.some(Boolean);
  }

  /** What has happened since the last readings, of which `null` is no pad. */
  read(readings: ReadonlyArray<PadReading | null>): Command[] {
    const wasEmpty = this.isEmpty;
    const held = this.seats.slice();
    for (const isStandard of [true, false]) {
      readings.forEach((reading, index) => {
        if (reading && (reading.mapping === 'standard') === isStandard)
          this.seat(index, isStandard);
      });
    }
    const isMoved = held.some((seat, at) => seat && seat !== this.seats[at]);
    const commands = this.changes(readings);
    if (isMoved) commands.unshift({type: 'interrupt'});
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

  private seat(index: number, isStandard: boolean): void {
    const free = this.seats.findIndex(
      seat => !seat || (isStandard && !seat.isStandard),
    );
    if (free < 0 || this.seats.some(seat => seat?.index === index)) return;
    this.seats[free] = {index, pad: new Pad(), isStandard};
  }
}
