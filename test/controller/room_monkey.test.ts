/** @fileoverview Seeded random use of rooms: nobody is stuck, or waits in vain. */

import {randomBelow, seededRandom} from '../../src/games/core/random.ts';
import {VirtualServer} from '../support/virtual_server.ts';
import {Tab} from './tab.ts';

/** For a longer hunt: `MONKEY_SEEDS=20 npm run jest -- monkey`. */
const SEEDS = Number(process.env.MONKEY_SEEDS ?? 1);
const STEPS = 120;
const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Eve'];
/** The rows that lead into a room or a match. */
const ONWARD =
  /^(online|quick|ready|rematch|otherRival|sit|joinAgain|tryAgain)$/;
const OTHERS = /^(make|room|leave|stay|menu|otherRoom|watch(Room|Match)|free)/;

async function makeMischief(server: VirtualServer, tabs: Tab[], seed: number) {
  const random = seededRandom(seed);
  const below = (limit: number) => randomBelow(random, limit);
  const pick = items => items[below(items.length)];
  const choose = ({app}: Tab, ids: RegExp) => {
    const rows = app.panel ? app.rows.filter(({id}) => ids.test(id)) : [];
    if (rows.length > 0) app.send('choose', {id: pick(rows).id});
  };
  const link = () => ({room: pick(tabs).ticket?.code, watch: below(4) === 0});
  const moves: Array<[number, (tab: Tab) => unknown]> = [
    [14, tab => choose(tab, ONWARD)],
    [3, tab => choose(tab, OTHERS)],
    [1, tab => tab.app.send('back')],
    [2, tab => tab.load()],
    [1, tab => tab.load(link())],
    [1, tab => tab.sleep(below(25_000))],
    [1, tab => tab.path.cut(below(20_000), below(2) === 0)],
    [1, () => server.route({type: 'quick', mode: 'snake-duel'}, () => {})],
    [2, () => server.run(below(8000))],
  ];
  const weighted = moves.flatMap(([weight, move]) => Array(weight).fill(move));
  for (let step = 0; step < STEPS; step++) {
    const tab = pick(tabs);
    if (!tab.isAsleep) await pick(weighted)(tab);
    await server.run(below(300));
  }
}

/** Those whose screens say that they are looking for a rival. */
function seekers(tabs: Tab[]) {
  return tabs.filter(
    tab => tab.app.panel && tab.lines.includes('Looking for a rival'),
  );
}

test.each(Array.from({length: SEEDS}, (_, seed) => seed))(
  'five people in rooms, seed %i',
  async seed => {
    const server = new VirtualServer();
    const tabs: Tab[] = [];
    for (const name of NAMES) tabs.push(await new Tab(server, name).load());
    await makeMischief(server, tabs, seed);

    // Every sleep and outage ends, then every match and every wait for an answer.
    await server.run(70_000);
    expect(seekers(tabs).length).toBeLessThan(2);
    for (const {app, room, ticket, nickname} of tabs) {
      expect(app.labels.length).toBeGreaterThan(0);
      expect(app.panel.lines.join()).not.toMatch(/Asking|Reconnecting|Trying/);
      if (!ticket || !room) continue;
      const {lobby} = server.rooms.get(ticket.code)!.hosted;
      expect(lobby.memberWith(ticket.key)).toMatchObject({
        name: nickname,
        isAsking: room.isReady,
        peer: expect.anything(),
      });
    }

    // From wherever they are, all can ask for a quick match, and get one.
    for (const {app} of tabs) app.send('openPage', {page: 'menu'});
    await server.run(1000);
    for (const {app} of tabs) await app.choose('Online', 'Quick match');
    await server.run(2000);
    expect(seekers(tabs)).toHaveLength(1);
    expect(tabs.filter(({app}) => app.panel === null)).toHaveLength(4);
  },
);
