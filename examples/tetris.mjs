// A Tetris bot that looks one piece ahead, by trying its best few places on
// copies of the game. It clears 40 lines, and writes a replay to watch.
//
//   node tetris.mjs [SEED]
//   npx brickgame replay tetris.brickreplay

import {writeFileSync} from 'node:fs';

import {createGame} from 'brick_game';

const TRIES = 4;

/** The lower, the tidier the well that a move leaves. */
function cost({holes, height, bumpiness}) {
  return 8 * holes + height + bumpiness;
}

function costAhead(game, move) {
  const trial = game.copy();
  const next = trial.play(move);
  if (next) return Math.min(...next.moves.map(cost));
  return trial.updateCurrentState().status === 'won' ? -Infinity : Infinity;
}

function choose(game, {moves}) {
  const tries = moves.sort((a, b) => cost(a) - cost(b)).slice(0, TRIES);
  const costs = tries.map(move => costAhead(game, move));
  return tries[costs.indexOf(Math.min(...costs))];
}

const game = createGame('tetris-sprint', {seed: Number(process.argv[2] ?? 1)});
let question = game.nextDecision();
while (question) question = game.play(choose(game, question));

const {status, stats} = game.updateCurrentState();
console.log(`${status}: ${stats.lines} lines from ${stats.pieces} pieces`);
writeFileSync('tetris.brickreplay', game.writeReplay());
