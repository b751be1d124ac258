import {cyclesOn, duelOn, started} from './pictures.ts';

const THREE = {options: {rules: 2, players: 3}};
const heads = game => game.state.world.snakes.map(({head}) => head);
const crashes = game =>
  game
    .scene()
    .events.filter(({kind}) => kind === 'crash')
    .map(({player}) => player);

describe.each(['snake-duel', 'snake-cycles'])('%s under rules 2', id => {
  test.each([2, 3, 4])(
    'lets none of %i crash in four seconds, untouched',
    players => {
      const seatings = [
        {},
        {speed: 'slow', opponent: 'medium'},
        {opponent: 'easy'},
        {opponent: 'hard', ...(players > 2 && {opponent3: 'human'})},
      ];
      for (let seed = 0; seed < 8; seed++) {
        const seating = seatings[Math.floor(seed / 2)];
        const game = started(id, {rules: 2, players, seed, ...seating});
        game.wait(4000);
        expect([seed, game.scene().fields[0].marks]).toEqual([seed, []]);
      }
    },
  );

  test.each([3, 4])('gives each of %i seats each row in turn', players => {
    const rowsAt = seed =>
      heads(started(id, {rules: 2, players, seed})).map(head =>
        Math.floor(head / 27),
      );
    const [first, ...rest] = rowsAt(7);
    expect(new Set([first, ...rest]).size).toBe(players);
    expect(rowsAt(8)).toEqual([...rest, first]);
  });

  test('takes about twice as long over a step when slow', () => {
    const [slow, normal] = ['slow', 'normal'].map(
      speed => started(id, {rules: 2, speed}).scene().speed,
    );
    expect(Math.round(slow / normal)).toBe(2);
  });
});

describe('a duel of three', () => {
  test('goes on after a bomb, whose victim cannot win', () => {
    const game = duelOn('>HX... >R*... >T....', THREE);
    game.state.tallies[0].score = 9;
    game.step();
    expect([game.scene().status, crashes(game)]).toEqual(['playing', [0]]);
    game.wait(5000);
    expect(game.scene().result.winner).toBe(1);
  });

  test('is won by the one that no bomb has put out', () => {
    const game = duelOn('>HX. >RX. >T#.', THREE);
    game.step();
    expect(game.scene().result).toEqual({reason: 'bomb', winner: 2});
  });

  test('is drawn when two share the lead', () => {
    const game = duelOn('>H.# >R*# >T*#', THREE);
    game.wait(5000);
    expect(game.scene().result).toEqual({reason: 'stopped', winner: null});
  });

  test('cheers a person in the third seat, behind the computer', () => {
    const options = {...THREE.options, opponent: 'easy', opponent3: 'human'};
    const game = duelOn('>HX. >RX. >T..', {options});
    game.tap('^', 2);
    game.step();
    expect(game.scene().events.at(0)).toMatchObject({kind: 'turn', player: 2});
    expect(game.scene().events.at(-1)).toMatchObject({kind: 'win', player: 2});
  });
});

describe('light cycles for three', () => {
  const IN_TURN = '>H#... >R.#.. >T....';

  test('go on until one is left, and then change places', () => {
    const game = cyclesOn(IN_TURN, {...THREE, rotates: true});
    game.step();
    expect([crashes(game), game.scores()]).toEqual([[0], [0, 0, 0]]);
    game.step();
    expect([crashes(game), game.scores()]).toEqual([
      [0, 1],
      [0, 0, 1],
    ]);
    game.step();
    game.shows('>R#... >T.#.. >H....');
  });

  test('a pilot that crashed early is awake for the next round', () => {
    const game = cyclesOn('>H#... ###... >R.#.. >T....', THREE);
    game.play.handOver(0);
    game.step(2);
    game.state.rules.walls = [2];
    game.step(2);
    expect(game.stats().round).toBe(2);
    expect(game.picture()[1][1]).toBe('H');
  });

  test('a pilot keeps out of a cell that the further rival can enter', () => {
    const game = cyclesOn(
      `
      ........
      >R......
      >H.T<...
      #.#.....
      #.#.....`,
      THREE,
    );
    expect(game.play.hint()).toEqual([{x: 1, y: 3}]);
  });
});

describe('a spare life', () => {
  const changes = {options: {rules: 2, lives: 2}, wraps: true, length: 3};
  const GAP = '............ '.repeat(4);
  const RIVAL = `${GAP} >>R......... ${GAP}`;

  test.each(['#', 'X'])(
    'brings a snake back from %s, short, with its score',
    thing => {
      const game = duelOn(`>>>H.......${thing} ${RIVAL}`, changes);
      game.state.tallies[0].score = 1;
      game.step(8);
      game.wait(999);
      expect(game.stats()).toMatchObject({lives: 1, length: 4});
      game.wait(1);
      expect(game.picture()[0]).toBe(`.>>H.......${thing}`);
      expect([game.scores(), game.scene().fields[0].marks]).toEqual([
        [1, 0],
        [],
      ]);
      game.wait(1000);
      expect(game.picture()[0]).toBe(`.>>H.......${thing}`);
      game.wait(10_000);
      expect([crashes(game), game.stats().lives]).toEqual([[0, 0], 0]);
    },
  );

  test('waits while there is no safe place', () => {
    const game = duelOn(
      `>>H#....#... #....#....#. ${'............ '.repeat(2)} >>R.........`,
      changes,
    );
    game.wait(3000);
    expect(game.picture()[0]).toBe('>>H#....#...');
    expect([game.scene().status, game.stats().lives]).toEqual(['playing', 1]);
  });
});
