import type {GameAction} from '../../games/core/actions.ts';
import type {Bot} from '../../games/bots/bot.ts';
import type {Watched} from '../../games/bots/seat.ts';
import {clamp} from '../../games/core/grid.ts';
import type {Clock} from '../clock.ts';
import type {ClientMatch} from './client_match.ts';
import {LiveBot, type LiveOptions} from './live_bot.ts';

/** Milliseconds. A rival's input can change the prediction at any moment. */
const LONGEST_WAIT = 30;

/**
 * Lets a bot play one's own seat through a person's buttons, seeing only the
 * prediction. Returns a way to stop.
 */
export function playAsBot(
  match: ClientMatch,
  clock: Clock,
  bot: Bot,
  options: LiveOptions,
): () => void {
  const {mode, options: chosen} = match.setup;
  const start = {mode, options: chosen, player: match.seat ?? 0};
  const live = new LiveBot(bot, start, options, wake);
  const down = new Set<GameAction>();
  const look = (): Watched => match.prediction.at(match.time);
  let cancel = clock.after(0, wake);

  function wake(): void {
    cancel();
    match.hold([...down]);
    if (match.prediction.isOver) return;
    const isOn = match.time >= 0 && !match.isStalled;
    if (isOn) {
      live.play(look, ({action, edge}) => {
        if (edge === 'release') down.delete(action);
        else down.add(action);
        match.hold([...down]);
      });
    }
    const wait = isOn ? live.due(look()) - match.time : LONGEST_WAIT;
    cancel = clock.after(clamp(wait, 1, LONGEST_WAIT), wake);
  }

  return () => {
    cancel();
    void live.stop(look());
  };
}
