import * as fs from 'node:fs';
import {dirname, join} from 'node:path';

import {chooseFolder} from '../../../src/cli/tournament/choose_folder.ts';
import {
  fingerprintOf,
  readEntrants,
} from '../../../src/cli/tournament/entrants.ts';
import {scratchFolder} from '../../support/clean_up.ts';

function folderOf(...files: string[]) {
  const folder = scratchFolder();
  for (const file of files) {
    fs.mkdirSync(dirname(join(folder, file)), {recursive: true});
    fs.writeFileSync(join(folder, file), file);
  }
  return folder;
}

const namesOf = (...texts) => readEntrants(texts).map(({name}) => name);

describe('entrants', () => {
  test("a class's folder gives its scripts, and the folders with a bot", () => {
    const folder = folderOf(
      ...['ada.py', 'Bo b.JS', 'cy/bot.py', 'cy/helper.py', 'di/bot.js'],
      ...['.hidden.py', '._ada.py', '__init__.py', '__pycache__/bot.py'],
      ...['ada.py~', 'notes.txt', 'drafts/old.py', 'node_modules/bot.js'],
    );
    expect(namesOf(folder)).toEqual(['Bo b', 'ada', 'cy', 'di']);
    expect(namesOf(join(folder, 'cy'), join(folder, 'di'), 'Ed=x.py')).toEqual([
      'cy',
      'di',
      'Ed',
    ]);
    expect(namesOf(join(folder, 'di'))).toEqual(['di']);
  });

  test('a folder with no bots says what to put there', () => {
    expect(() => namesOf(folderOf('notes.txt'))).toThrow('holds no bots; put');
  });

  test("a fingerprint follows a bot's scripts, but not its place or its notes", () => {
    const [here, there] = [0, 1].map(() => folderOf('a/bot.py', 'a/helper.py'));
    const print = folder => fingerprintOf(readEntrants([folder])[0]);
    fs.writeFileSync(join(there, 'a/log.txt'), 'notes');
    expect(print(there)).toBe(print(here));
    fs.appendFileSync(join(there, 'a/helper.py'), '#');
    expect(print(there)).not.toBe(print(here));
  });

  test('a fingerprint leaves out the file that a program is told to write', () => {
    const folder = folderOf('ada', 'log');
    const spec = {kind: 'lines', words: ['./ada', 'log'], folder};
    const before = fingerprintOf(spec);
    fs.appendFileSync(join(folder, 'log'), 'more');
    expect(fingerprintOf(spec)).toBe(before);
    fs.appendFileSync(join(folder, 'ada'), 'more');
    expect(fingerprintOf(spec)).not.toBe(before);
  });
});

describe("a cup's folder", () => {
  const ada = {name: 'ada', fingerprint: '1'};
  const CUP = {mode: 'snake', rules: 1, options: {}, games: 5, entrants: [ada]};

  function storedCup() {
    const folder = scratchFolder();
    fs.writeFileSync(
      join(folder, 'cup.json'),
      JSON.stringify({...CUP, seed: 9}),
    );
    return folder;
  }

  test('gives its seed to a command that names none', () => {
    expect(chooseFolder(CUP, storedCup()).cup.seed).toBe(9);
  });

  test.each([
    [{mode: 'tetris'}, 'it is of snake'],
    [{options: {level: 2}}, "the mode's options differ"],
    [{seed: 1}, 'its --seed is 9'],
    [{pace: 3}, 'its --pace is the default'],
    [{entrants: [ada, ada]}, 'its entrants differ'],
    [{entrants: [{...ada, fingerprint: '2'}]}, 'ada has changed'],
  ])('refuses a cup that differs by %j', (change, why) => {
    expect(() => chooseFolder({...CUP, ...change}, storedCup())).toThrow(why);
  });

  test("replaces nobody's files", () => {
    expect(() => chooseFolder(CUP, folderOf('index.html'))).toThrow(
      'holds no cup, but has its own index.html',
    );
  });
});
