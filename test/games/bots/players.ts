import {resolveOptions} from '../../../src/games/core/setup.ts';
import {modeNamed} from '../../../src/games/modes.ts';

export function setupOf(id, {seed = 1, rules = undefined, ...options} = {}) {
  const mode = modeNamed(id, rules);
  return {mode, options: resolveOptions(mode, options), seed};
}

const COSTS = {
  snake: ({safe, distance}) => (safe ? distance : 1000),
  tetris: ({holes, height, bumpiness}) => 8 * holes + height + bumpiness,
};

/** A beginner's choice, or each button in turn. */
export function sensible({game, moves, turn}) {
  if (game === 'handheld') return moves[turn % moves.length];
  return moves.toSorted((a, b) => COSTS[game](a) - COSTS[game](b))[0];
}

/** A bot in this process, which keeps its questions and its other calls. */
export function botOf(answer = sensible, name = 'Ada') {
  const [questions, calls] = [[], []];
  return {
    name,
    questions,
    calls,
    start: async ({player}) => void calls.push(`start ${player}`),
    ask: async question => {
      questions.push(question);
      return answer(question);
    },
    end: async () => void calls.push('end'),
    close: async () => void calls.push('close'),
  };
}
