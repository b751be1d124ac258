import {
  type GameAction,
  type Input,
  isForfeit,
  type LoggedInput,
  type UserAction,
} from './actions.ts';

export interface Button<Action extends UserAction = UserAction> {
  readonly player: number;
  readonly action: Action;
}

/** A button that is down as play starts or resumes. */
export interface HeldButton extends Button<GameAction> {
  /** Milliseconds, if it went down while the game stood still. */
  readonly heldFor?: number;
}

export function isSameButton(a: Button, b: Button): boolean {
  return a.player === b.player && a.action === b.action;
}

/** The buttons that are down, in the order that they went down. */
export class Buttons<B extends Button = Button> {
  constructor(private readonly down: B[] = []) {}

  has(button: Button): boolean {
    return this.indexOf(button) >= 0;
  }

  add(button: B): void {
    this.down.push(button);
  }

  /** Returns whether the button was down. */
  remove(button: Button): boolean {
    const index = this.indexOf(button);
    if (index >= 0) this.down.splice(index, 1);
    return index >= 0;
  }

  all(): readonly B[] {
    return [...this.down];
  }

  copy(): Buttons<B> {
    return new Buttons(this.down.map(button => ({...button})));
  }

  private indexOf(button: Button): number {
    return this.down.findIndex(each => isSameButton(each, button));
  }
}

/** The buttons that an input log leaves down. */
export function leftDown(inputs: readonly LoggedInput[]): Buttons<Input> {
  const buttons = new Buttons<Input>();
  for (const input of inputs) {
    if (isForfeit(input)) continue;
    buttons.remove(input);
    if (input.edge !== 'release') buttons.add(input);
  }
  return buttons;
}
