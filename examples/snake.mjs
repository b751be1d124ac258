// A Snake bot. It heads for the apple by any cell that is free, and so traps
// itself sooner or later: do better!
//
//   node snake.mjs [SEED]

import {createGame} from 'brick_game';

function choose({moves}) {
  const safe = moves.filter(move => move.safe);
  safe.sort((a, b) => a.distance - b.distance);
  return safe[0] ?? moves[0];
}

const game = createGame('snake', {seed: Number(process.argv[2] ?? 1)});
let question = game.nextDecision();
while (question) question = game.play(choose(question));

const {status, score, stats} = game.updateCurrentState();
console.log(`${status}: ${score} points in ${stats.steps} steps`);
