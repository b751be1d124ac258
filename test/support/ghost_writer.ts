import {LoggedGame} from '../../src/games/core/logged_game.ts';
import {resolveOptions} from '../../src/games/core/setup.ts';
import {modeNamed} from '../../src/games/modes.ts';

/** The autopilot's game, until it ends or has gone on for `time` ms. */
export function autopilotGame(
  id,
  {seed = 1, time = 60_000, options = {}} = {},
) {
  const mode = modeNamed(id);
  const play = LoggedGame.ready({
    mode,
    seed,
    options: resolveOptions(mode, options),
  });
  play.run([]);
  play.handOver(0);
  play.advance(time);
  return play;
}

/** The first player's inputs in a game, as default keys with their times. */
export function keystrokesOf(play) {
  const {mode, options, inputs} = play.recording();
  const [controls] = mode.controls(options).players;
  return inputs
    .filter(({player}) => player === 0)
    .map(({time, action, edge}) => ({
      time,
      key: controls.find(control => control.action === action).keys[0],
      down: edge !== 'release',
    }));
}
