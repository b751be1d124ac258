// A Snake bot for BrickGame. To make it better, change choose().

function choose(question) {
  // There are three moves, each like this one:
  //   {move: 'up', x: 4, y: 7, safe: true, distance: 3}
  // The question also has you, rivals, apples, walls and bombs.
  const safe = question.moves.filter(move => move.safe);
  const moves = safe.length > 0 ? safe : question.moves;
  // It heads for the nearest apple, even into a dead end.
  return moves.sort((a, b) => a.distance - b.distance)[0];
}

// The game writes one line for each step, and waits for one line back.
// For your own notes, use console.error.
let unread = '';
process.stdin.setEncoding('utf8').on('data', text => {
  const lines = (unread + text).split('\n');
  unread = lines.pop();
  for (const line of lines) {
    const best = choose(JSON.parse(line));
    console.log(JSON.stringify({move: best.move}));
  }
});
