import {bests, finished, ids, playing, SNAKE} from './samples.ts';

const SPRINT = {mode: 'tetris-sprint', variant: '', metric: 'time'} as const;

export function recordsContract({scratch, open, placeWith}) {
  test('a record is on disk before its game ends', async () => {
    const place = scratch();
    await open(place).save(playing('a', 3));
    expect(await bests(open(place))).toEqual([3]);
  });

  test('a lower, equal or scoreless game leaves the record standing', async () => {
    const place = await placeWith(
      finished('a', 5, {date: 1}),
      ...[5, 4, 0].map(score => finished(`b${score}`, score, {date: 2})),
    );
    const {records} = await open(place).overview();
    expect(records).toEqual([{...SNAKE, best: 5, date: 1, holder: 'a'}]);
  });

  test('against the clock, least is best', async () => {
    const times = [70, 50, 60].map(time => finished(`${time}`, time, SPRINT));
    const store = open(await placeWith(...times));
    expect(await bests(store)).toEqual([50]);
    expect(ids((await store.history(SPRINT)).top)).toEqual(['50', '60', '70']);
  });

  test('a record set before the autopilot took over stands', async () => {
    const helped = finished('a', 90, {assisted: true, achievement: null});
    const store = open(await placeWith(playing('a', 4), helped));
    expect(await bests(store)).toEqual([4]);
    expect((await store.history(SNAKE)).top).toEqual([]);
  });

  test('each variant has a record and a history of its own', async () => {
    const wrap = {...SNAKE, variant: 'wrap=true'};
    const store = open(
      await placeWith(
        finished('a', 5),
        finished('b', 9, wrap),
        finished('c', 0, {variant: 'cols=12'}),
        finished('d', 1, {...SPRINT, variant: 'lines=20'}),
      ),
    );
    expect(await bests(store)).toEqual([5, 9, 1]);
    expect(await store.history(wrap)).toMatchObject({
      top: [{id: 'b'}],
      recent: [{id: 'b'}],
      variants: ['', 'cols=12', 'wrap=true'],
    });
  });

  test('the history is the best ten and the latest fifty that are over', async () => {
    const games = Array.from({length: 60}, (_, i) =>
      finished(`${i}`, 100 - i, {date: i}),
    );
    const store = open(await placeWith(...games, playing('open', 500)));
    const {top, recent} = await store.history(SNAKE);
    expect(ids(top)).toEqual(ids(games.slice(0, 10)));
    expect(ids(recent)).toEqual(ids(games.slice(10).reverse()));
  });

  test('of equal scores the quicker ranks first, then the older', async () => {
    const place = await placeWith(
      finished('slow', 5, {stats: {time: 9}, date: 1}),
      finished('later', 5, {stats: {time: 8}, date: 3}),
      finished('first', 5, {stats: {time: 8}, date: 2}),
    );
    const {top} = await open(place).history(SNAKE);
    expect(ids(top)).toEqual(['first', 'later', 'slow']);
  });

  test('deleting a game passes its record to the best that is left', async () => {
    const games = [3, 9, 5].map(score => finished(`${score}`, score));
    const store = open(await placeWith(...games));
    await store.remove('3');
    expect(await bests(store)).toEqual([9]);
    await store.remove('9');
    expect(await bests(store)).toEqual([5]);
    await store.remove('5');
    expect(await bests(store)).toEqual([]);
    expect(await store.game('5')).toBeUndefined();
  });

  test('wins count online too, but not with help', async () => {
    const won = {status: 'won', achievement: null};
    const place = await placeWith(
      finished('here', 5, {status: 'won'}),
      finished('online', 5, {...won, online: {seat: 1, names: ['A', 'B']}}),
      finished('helped', 5, {...won, assisted: true}),
    );
    const {wins} = await open(place).overview(['snake']);
    expect(wins).toEqual([{...SNAKE, count: 2}]);
  });

  test('a new game inherits no inputs from a deleted one', async () => {
    const store = open(await placeWith(finished('a', 1, {inputs: '1+L'})));
    await store.remove('a');
    await store.save(finished('b', 1, {inputs: '2+R'}));
    expect(await store.game('b')).toMatchObject({inputs: '2+R'});
  });
}
