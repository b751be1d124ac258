import {formatReplay} from '../../src/games/core/replay_writer.ts';
import {parseReplay} from '../../src/games/replay_file.ts';
import {verifySubmission} from '../../src/server/scores/verify_submission.ts';
import {replayFile} from '../server/samples.ts';
import {recorded} from './core/recorded.ts';

const DUEL = parseReplay(recorded('snake-duel'));
const withNames = (names, text = formatReplay(DUEL)) =>
  JSON.stringify({...JSON.parse(text), names});

test('names in any script are written in ASCII, and read back', () => {
  const names = ['Маша 🐍', '小明 "{:['];
  const text = formatReplay({...DUEL, names});
  expect(text).toMatch(/^[\n -~]+$/);
  expect(parseReplay(text).names).toEqual(names);
});

test('a game with no names writes none', () => {
  expect(formatReplay({...DUEL, names: ['', '']})).toBe(formatReplay(DUEL));
});

test.each([
  ['\x1b[2Ja\nb', '?[2Ja b'],
  ['\u202eAnn\u200b', 'Ann'],
  ['\u3164', ''],
  ['x'.repeat(1e6), 'x'.repeat(16)],
])('a stranger’s name is cleaned: %#', (given, clean) => {
  expect(parseReplay(withNames([given, 'Bob'])).names).toEqual([clean, 'Bob']);
});

test.each([
  [['Ann'], 'one name for each seat'],
  [['Ann', 7], '"names.1" is missing or wrong'],
  ['Ann', '"names" is missing or wrong'],
])('the names %j are refused', (names, cause) => {
  expect(() => parseReplay(withNames(names))).toThrow(cause);
});

test('an older format has no names, whatever its file says', () => {
  expect(parseReplay(withNames(7, recorded('snake-duel')))).toEqual(DUEL);
});

test('a score server keeps no name from a file', () => {
  const {replay} = verifySubmission(withNames(['Ann'], replayFile()));
  expect(parseReplay(replay).names).toBeUndefined();
});
