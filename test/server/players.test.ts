import {join} from 'node:path';

import {LIMITS} from '../../src/server/limits.ts';
import {openScoreboard} from '../../src/server/scores/scoreboard.ts';
import {afterTest, scratchFolder} from '../support/clean_up.ts';

const [ANN, OTHER] = ['1', '2'].map(digit => digit.repeat(18));
const TAKEN = {error: 'nameTaken'};

async function open(file = join(scratchFolder(), 'server.db')) {
  const scoreboard = await openScoreboard(file, () => {}, LIMITS.lockTime);
  afterTest(() => scoreboard.close());
  return (name: string, secret?: string, visitor = 'here') =>
    scoreboard.players.identify(name, secret, visitor);
}

test('a name belongs to the first secret, in any case or width', async () => {
  const identify = await open();
  expect(await identify('Ann')).toEqual({nickname: 'Ann', isHeld: false});
  const held = {nickname: 'Ann', isHeld: true};
  expect(
    await Promise.all([identify('Ann', ANN), identify('Ann', OTHER)]),
  ).toMatchObject([held, TAKEN]);
  for (const name of ['Ann', 'ann', 'ＡＮＮ']) {
    expect(await identify(name)).toMatchObject(TAKEN);
    expect(await identify(name, OTHER)).toMatchObject(TAKEN);
    expect(await identify(name, ANN)).toEqual(held);
  }
  expect(await identify('Änn', OTHER)).toMatchObject({nickname: 'Änn'});
});
