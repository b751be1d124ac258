import {readFileSync} from 'node:fs';
import {join} from 'node:path';

import {addDays, dayAt, FIRST_DAY} from '../../../src/games/core/day.ts';
import {isPractice, variantOf} from '../../../src/games/core/record.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {DAILIES} from '../../../src/games/daily/modes.ts';
import {checkReplay, createGame} from '../../../src/games/index.ts';
import {digestOf} from '../released/digest.ts';
import DIGESTS from './digests.json';

const WEEK = Array.from({length: 7}, (_, at) => addDays('2026-12-28', at));

// Never make these or the recorded days again: a day's game does not change.
test.each(DIGESTS)('%s of %s is the game that it was', (mode, day, digest) => {
  expect(digestOf(createGame, mode, {day})).toBe(digest);
});

describe.each(DAILIES)('$id', mode => {
  const {id} = mode;
  const opening = options => createGame(id, options).nextDecision();

  test.each(WEEK)('of %s plays out its two minutes as it did', day => {
    const file = join(__dirname, 'days', `${id}.${day}.brickreplay`);
    expect(checkReplay(readFileSync(file)).end).toMatchObject({
      status: 'won',
      stats: {time: 120_000, timeLeft: 0},
    });
  });

  test('follows the day, and not the seed', () => {
    const day = WEEK[1];
    expect(opening({day, seed: 1})).toEqual(opening({day, seed: 2}));
    expect(opening({day})).not.toEqual(opening({day: addDays(day, 7)}));
  });

  test('is today’s unless a day is given, and its replay says which', () => {
    const now = jest.spyOn(Date, 'now');
    now.mockReturnValue(Date.parse('2027-03-04T23:59:59Z'));
    const file = createGame(id).writeReplay();
    now.mockRestore();
    expect(checkReplay(file).options.day).toBe('2027-03-04');
  });

  test('names even the first day in its variant, and practice in none', () => {
    const options = resolveOptions(mode, {practice: true});
    expect(variantOf(mode, options)).toBe(`day=${FIRST_DAY}`);
    expect(isPractice({mode, options})).toBe(true);
    expect(isPractice({mode, options: resolveOptions(mode)})).toBe(false);
  });

  test.each(['2026-02-29', '2026-13-01', '2025-12-31', '26-1-1', 'today', 5])(
    'refuses the day %j',
    day =>
      expect(() => createGame(id, {day})).toThrow(
        'day must be a real date as YYYY-MM-DD, from 2026-01-01 on',
      ),
  );
});

test('a clock that was never set gives the first day', () => {
  expect(dayAt(0)).toBe(FIRST_DAY);
});
