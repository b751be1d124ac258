import {Simulation} from '../../../src/games/core/simulation.ts';
import {go, TRANSITIONS} from '../../../src/games/tetris/machine.ts';
import {BUTTONS, setupOf, SINK} from './well.ts';

/** Plays the script, and names each state that the game goes through. */
function statesOf(id, options, script) {
  const setup = setupOf(id, options);
  const state = setup.mode.create(setup.seed, setup.options);
  const states = [state.phase];
  const watched = new Proxy(state, {
    set(target, name, value) {
      if (name === 'phase') states.push(value);
      if (name === 'endReason') states.push(`${states.pop()}(${value})`);
      return Reflect.set(target, name, value);
    },
  });
  const game = new Simulation(setup, watched);
  for (const step of ['start', ...script]) {
    if (typeof step === 'number') game.advance(game.time + step);
    else if (['start', 'pause', 'resume'].includes(step)) game.signal(step);
    else tap(game, step);
  }
  return states.join(' ');
}

function tap(game, letters) {
  for (const letter of letters) {
    for (const edge of ['press', 'release']) {
      game.apply({time: game.time, player: 0, action: BUTTONS[letter], edge});
    }
  }
}

const ONE_ROW = {pieces: 'I', board: ['###....###']};
const TOWER = ['###.......', ...new Array(19).fill('######....')];
const ONLY_O = {pieces: 'O'.repeat(100)};
const TWO_LINES = '<<<<!<<!!>>!>>>>!';

/** How each of these games ends up, state by state. */
const GAMES = [
  ['tetris', {}, [], 'start spawn moving'],
  ['tetris', {}, [800], 'moving shifting moving'],
  ['tetris', {}, [SINK, 800], 'moving shifting attaching spawn moving'],
  ['tetris', {}, ['!'], 'moving attaching spawn moving'],
  ['tetris', {}, ['pause', 'resume'], 'moving pause moving'],
  ['tetris', ONE_ROW, ['!', 'pause', 'resume'], 'attaching pause attaching'],
  ['tetris', {board: TOWER}, [], 'start spawn gameOver(blockOut)'],
  ['tetris-marathon', {}, ['c'], 'moving spawn moving'],
  ['tetris-zen', {}, ['!u'], 'moving spawn moving'],
  [
    'tetris-marathon',
    {pieces: 'T', board: TOWER},
    ['xz!'],
    'moving attaching gameOver(lockOut)',
  ],
  [
    'tetris-sprint',
    ONLY_O,
    [TWO_LINES.repeat(20)],
    'moving attaching gameOver(allLines)',
  ],
  [
    'tetris-ultra',
    ONLY_O,
    [15_000, TWO_LINES, 105_000],
    'moving gameOver(timeUp)',
  ],
];

test.each(GAMES)('game %# of %s', (id, options, script, last) => {
  expect(statesOf(id, options, script).slice(-last.length)).toBe(last);
});

test('those games take every transition of the table', () => {
  const taken = GAMES.map(game => game.at(-1)).join(', ');
  for (const [from, events] of Object.entries(TRANSITIONS)) {
    for (const [event, to] of Object.entries(events)) {
      const reason = to === 'gameOver' ? `(${event})` : '';
      expect(taken).toContain(`${from} ${to}${reason}`);
    }
  }
});

test('a game that is over goes nowhere', () => {
  expect(() => go({phase: 'gameOver'}, 'timer')).toThrow('gameOver');
});
