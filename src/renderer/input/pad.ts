import {PAD_BUTTONS, type PadButton} from '../../games/core/controls.ts';

/** What the Gamepad API tells of a pad. */
export interface PadReading {
  /** Unless it is `standard`, the buttons are in the maker's own order. */
  readonly mapping: string;
  readonly buttons: ReadonlyArray<{readonly pressed: boolean}>;
  readonly axes: readonly number[];
}

export interface PadChange {
  readonly button: PadButton;
  readonly down: boolean;
}

/** The stick lets go nearer its centre than it takes hold, so cannot flutter. */
const TAKES_HOLD = 0.6;
const LETS_GO = 0.4;

/** Each direction's axis and sign. Sideways comes first, as it drops nothing. */
const DIRECTIONS: ReadonlyArray<readonly [PadButton, number, number]> = [
  ['Left', 0, -1],
  ['Right', 0, 1],
  ['Up', 1, -1],
  ['Down', 1, 1],
];

function isDirection(button: PadButton): boolean {
  return DIRECTIONS.some(([direction]) => direction === button);
}

/**
 * Turns one gamepad's readings into presses and releases. Its direction pad and
 * left stick point one way at a time: on a diagonal, the earlier way stands.
 */
export class Pad {
  private down: readonly PadButton[] = [];

  read(reading: PadReading): PadChange[] {
    const pressed = PAD_BUTTONS.filter((_, at) => reading.buttons[at]?.pressed);
    const direction = this.direction(pressed, reading.axes);
    const others = pressed.filter(button => !isDirection(button));
    return this.moveTo(direction ? [...others, direction] : others);
  }

  private direction(
    pressed: readonly PadButton[],
    axes: readonly number[],
  ): PadButton | undefined {
    const held = this.down.find(isDirection);
    const ways = DIRECTIONS.filter(([way, axis, sign]) => {
      const tilt = sign * axes[axis];
      return (
        pressed.includes(way) || tilt > (way === held ? LETS_GO : TAKES_HOLD)
      );
    }).map(([way]) => way);
    return ways.find(way => way === held) ?? ways.at(0);
  }

  private moveTo(down: readonly PadButton[]): PadChange[] {
    const released = this.down.filter(button => !down.includes(button));
    const pressed = down.filter(button => !this.down.includes(button));
    this.down = down;
    return [
      ...released.map(button => ({button, down: false})),
      ...pressed.map(button => ({button, down: true})),
    ];
  }
}
