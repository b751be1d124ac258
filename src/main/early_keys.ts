import type {Input} from 'electron';

import type {Command} from '../controller/commands.ts';
import type {Controller} from '../controller/controller.ts';

interface Stroke {
  readonly key: string;
  readonly down: boolean;
  readonly hasActed: boolean;
}

/**
 * A key passes through the main process on its way to the page, which sends it
 * back. A game's own keys act on the way there, and so wait for no page.
 */
export class EarlyKeys {
  /** Those that have gone to the page and not come back, in order. */
  private readonly away: Stroke[] = [];

  constructor(
    private readonly controller: Pick<Controller, 'isGameKey' | 'send'>,
  ) {}

  see({type, code: key, isAutoRepeat, shift, control, alt, meta}: Input): void {
    const down = type === 'keyDown';
    const isPlain = !(isAutoRepeat || shift || control || alt || meta);
    // None may overtake another. After Tab, the page may also want it for itself.
    const isNext = this.away.every(({hasActed}) => hasActed);
    const hasActed = isPlain && isNext && this.controller.isGameKey(key);
    this.away.push({key, down, hasActed});
    if (hasActed) this.controller.send({type: 'key', key, down});
  }

  /** Passes on a command from the page, unless it is a key that has acted. */
  hear(command: Command): void {
    const index = this.away.findIndex(
      ({key, down}) =>
        command.type === 'key' && command.key === key && command.down === down,
    );
    // The page has kept those before it.
    const stroke = this.away.splice(0, index + 1).at(-1);
    if (!stroke?.hasActed) this.controller.send(command);
  }
}
