import {
  formatList,
  GAMES,
  RECORDS as LISTING,
} from '../../src/cli/score_formats.ts';
import {MODES} from '../../src/games/modes.ts';
import {played} from '../server/samples.ts';

const scoresAsTable = records => formatList(LISTING, records, {});
const scoresAsJson = records => formatList(LISTING, records, {json: true});
const scoresAsCsv = records => formatList(LISTING, records, {csv: true});

const date = new Date(2026, 0, 31, 12).getTime();
const iso = new Date(date).toISOString();
const RECORDS = [
  {
    mode: 'snake-arena',
    variant: 'cols=9,rows=9',
    metric: 'points',
    best: 12,
    date,
  },
  {mode: 'tetris-sprint', variant: '', metric: 'time', best: 65_432, date},
] as const;

test('the table lines its columns up, and shows a time as a time', () => {
  expect(scoresAsTable(RECORDS).split('\n')).toEqual([
    'Mode           Variant            Best  Date',
    'snake-arena    cols=9,rows=9        12  2026-01-31',
    'tetris-sprint  -              1:05.432  2026-01-31',
    '',
  ]);
});

test('JSON and CSV keep the numbers', () => {
  expect(JSON.parse(scoresAsJson(RECORDS))[1]).toEqual({
    ...RECORDS[1],
    date: iso,
  });
  expect(scoresAsCsv(RECORDS).split('\n')).toEqual([
    'mode,variant,metric,best,date',
    `snake-arena,"cols=9,rows=9",points,12,${iso}`,
    `tetris-sprint,,time,65432,${iso}`,
    '',
  ]);
});

test('stored text is neither a formula nor an escape sequence', () => {
  const odd = [{...RECORDS[0], mode: '=1+1', variant: '\x1b[2J'}];
  expect(scoresAsCsv(odd)).toContain("\n'=1+1,");
  expect(scoresAsTable(odd)).toContain('?[2J');
});

test('a game has a short id in the table, and its whole one for programs', () => {
  const game = {
    id: '0123456789',
    mode: 'snake',
    variant: '',
    status: 'lost',
    score: 7,
    stats: {time: 61_000},
    assisted: false,
    nickname: '=小明',
    date,
  };
  expect(formatList(GAMES, [game], {}).split('\n')).toEqual([
    'Id        Mode   Variant  Status  Score      Time  Date        Player',
    '01234567  snake  -        lost        7  1:01.000  2026-01-31  =小明',
    '',
  ]);
  const [head, row] = formatList(GAMES, [game], {csv: true}).split('\n');
  expect(head).toMatch(
    /^id,mode,variant,status,score,time,assisted,nickname,date,/,
  );
  expect(row.replace(/,+$/, '')).toBe(
    `0123456789,snake,,lost,7,61000,false,'=小明,${iso}`,
  );
});

test.each(MODES)('a game of $id has its figures, each in a column', mode => {
  const {claim} = played(mode.id, {effort: 3000, until: 3000});
  const games = [{...claim, mode: mode.id, date}];
  const [head, row] = formatList(GAMES, games, {csv: true})
    .split('\n')
    .map(line => line.split(','));
  const [json] = JSON.parse(formatList(GAMES, games, {json: true}));
  expect(new Set(head).size).toBe(row.length);
  for (const {name} of mode.figures) {
    const value = claim.stats[name];
    expect([row[head.indexOf(name)], json[name]]).toEqual([`${value}`, value]);
  }
});
