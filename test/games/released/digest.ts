import {createHash} from 'node:crypto';

const [START, PAUSE, FIRST_GAME_ACTION, GAME_ACTIONS] = [0, 1, 3, 9];

/** All that the first release's snapshots had, and nothing else. */
function releasedPart(info) {
  const {field, next, score, high_score, level, speed, pause, status} = info;
  const {result, players} = info;
  const figures = ({score, stats}) => [score, stats];
  return [
    [field, next, score, high_score, level, speed, pause, status, result],
    [info, ...players].map(figures),
  ];
}

/** Sums up the snapshots of many games, played by the same careless hands. */
export function digestOf(createGame, mode, options) {
  let [time, draws] = [0, 1];
  const below = limit => (draws = (draws * 48271) % 0x7fffffff) % limit;
  const game = createGame(mode, {...options, seed: 9, now: () => time});
  const hash = createHash('sha256');
  for (let call = 0; call < 1500; call++) {
    const {players, status} = game.updateCurrentState();
    const action = FIRST_GAME_ACTION + below(GAME_ACTIONS);
    if (status === 'paused' || below(60) === 0) game.userInput(PAUSE, false);
    else if (status !== 'playing') game.userInput(START, false);
    else game.userInput(action, below(4) === 0, below(players.length));
    time += below(3) === 0 ? below(700) : below(40);
    hash.update(JSON.stringify(releasedPart(game.updateCurrentState())));
  }
  return hash.digest('hex').slice(0, 16);
}
