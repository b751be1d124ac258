// A Tetris bot for BrickGame. To make it better, change cost().

function cost(place) {
  // A place is where the piece could land, and what that would leave:
  //   {move: 5, lines: 0, holes: 1, height: 4, bumpiness: 6, ...}
  // This keeps the stack low, and never minds the holes that it leaves.
  return place.height;
}

function choose(question) {
  // The question also has field, piece, queue and held.
  return question.moves.sort((a, b) => cost(a) - cost(b))[0];
}

// The game writes one line for each piece, and waits for one line back.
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
