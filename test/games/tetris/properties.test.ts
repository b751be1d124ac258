import fc from 'fast-check';
import {playThrough} from '../../../src/games/core/recording.ts';
import {Cell, UserAction} from '../../../src/games/index.ts';
import {draw, newBag} from '../../../src/games/tetris/bag.ts';
import {kindsIn} from '../../../src/games/tetris/pieces.ts';
import {clockedGame} from '../../support/games.ts';
import {BUTTONS, drawn, started, VERSIONS} from './well.ts';

const RUNS = {seed: 1, numRuns: 20};

const seeds = fc.nat(0xffffffff);
/** Rows that the first pieces can often fill. */
const boards = fc.array(
  fc.constantFrom('###....###', '####..####', '.#########', '##......##'),
  {maxLength: 10},
);
const interval = fc.constantFrom(0, 1, 30, 200);

function optionsOf(id, rules) {
  const hasLevels = id === 'tetris' || id === 'tetris-marathon';
  return fc.record({
    seed: seeds,
    rules: fc.constant(rules),
    board: boards,
    ...(hasLevels && {level: fc.constantFrom(1, id === 'tetris' ? 10 : 20)}),
    ...(id !== 'tetris' && {das: interval, arr: interval, softDrop: interval}),
  });
}

/** A wait, and then a button that goes down or up, or is tapped. */
function scriptsOf(actions) {
  const step = fc.record({
    wait: fc.oneof(fc.constant(0), fc.nat(40), fc.nat(900)),
    action: fc.constantFrom(...actions),
    hold: fc.boolean(),
  });
  return fc.array(step, {minLength: 40, maxLength: 120});
}

const letterScripts = scriptsOf(Object.keys(BUTTONS));

/** Plays a script, and calls `check` before and after each input. */
function playScript(game, script, check = () => {}) {
  const down = new Set();
  for (const {wait, action, hold} of script) {
    game.wait(wait);
    check();
    if (down.delete(action)) {
      game.release(action);
    } else if (hold) {
      down.add(action);
      game.press(action);
    } else {
      game.tap(action);
    }
    check();
  }
}

function countSquares(picture) {
  return picture.join('').replaceAll('.', '').length;
}

/** Squares in the well that no piece explains; negative for missing ones. */
function straySquares(game, board) {
  const [{grid: field, above}] = game.scene().fields;
  const picture = [...(above ? drawn(above) : []), ...drawn(field)];
  const {pieces, lines} = game.stats();
  const settled = countSquares(board) + 4 * pieces - 10 * lines;
  const stray = countSquares(picture) - settled;
  const full = picture.filter(row => !row.includes('.')).length;
  // Either full rows are blinking, or a piece is falling.
  return full > 0 && stray === 10 * full ? 0 : stray - 4;
}

/** Whether the stack is so high that a kick may lift squares out of sight. */
function isCrowded(game) {
  return game.sight().stack.length > 15;
}

describe.each(VERSIONS)('in any game of %s, rules %i', (id, rules) => {
  const holds = (scripts, check) =>
    fc.assert(fc.property(optionsOf(id, rules), scripts, check), RUNS);

  test('no square is made or lost, and the next timer lies ahead', () => {
    holds(letterScripts, (options, script) => {
      const game = started(id, options);
      const faults = [];
      playScript(game, script, () => {
        const {status, time, deadline} = game.play;
        if (status !== 'playing' || isCrowded(game)) return;
        const stray = straySquares(game, options.board);
        if (stray !== 0 || !(deadline > time)) {
          faults.push({time, deadline, stray});
        }
      });
      expect(faults).toEqual([]);
    });
  });

  test('the recording plays out the same', () => {
    holds(letterScripts, (options, script) => {
      const game = started(id, options);
      playScript(game, script);
      const replayed = playThrough(game.play.recording());
      expect(replayed.copy().view()).toEqual(game.scene());
    });
  });

  test('polling often or rarely gives the same game', () => {
    const actions = [...Object.values(BUTTONS), UserAction.Pause];
    holds(scriptsOf(actions), (options, script) => {
      const [often, rarely] = [97, Infinity].map(period => {
        const game = clockedGame(id, options);
        game.tap(UserAction.Start);
        for (const {wait, action, hold} of script) {
          for (let left = wait; left > 0; left -= period) {
            game.wait(Math.min(left, period));
            if (period < Infinity) game.state();
          }
          game.userInput(action, hold);
        }
        return game.state();
      });
      expect(often).toEqual(rarely);
    });
  });

  test('it ends once the player stops, whatever is left held', () => {
    holds(letterScripts, (options, script) => {
      const game = started(id, options);
      playScript(game, script);
      game.wait(3_600_000);
      expect(game.scene().result).toBeDefined();
    });
  });
});

describe('the bag', () => {
  function dealt(seed, count, opening = '') {
    const bag = newBag(seed, kindsIn(opening));
    return Array.from({length: count}, () => Cell[draw(bag)]).join('');
  }

  test('deals all seven pieces in every seven, after any opening', () => {
    const check = (seed, opening) => {
      const pieces = dealt(seed, opening.length + 70, opening);
      expect(pieces.slice(0, opening.length)).toBe(opening);
      for (const seven of pieces.slice(opening.length).match(/.{7}/g)) {
        expect([...seven].sort().join('')).toBe('IJLOSTZ');
      }
    };
    const openings = fc.stringMatching(/^[IOTSZJL]{0,9}$/);
    fc.assert(fc.property(seeds, openings, check), RUNS);
  });

  test('deals what recorded games rely on', () => {
    expect(dealt(1, 21)).toBe('LIZJOTSTJOIZSLLOSZTIJ');
  });
});
