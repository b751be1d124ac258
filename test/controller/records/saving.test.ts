import {replayOf} from '../../../src/controller/records/stored_games.ts';
import {verify} from '../../../src/games/core/replay.ts';
import {MODES} from '../../../src/games/modes.ts';
import {folderWith, playing} from '../../node/storage/support.ts';
import {App} from '../support.ts';

const records = async app => (await app.store.overview()).records;

async function savedGame(app) {
  const [{id}] = (await app.store.overview()).unfinished;
  return app.store.game(id);
}

describe('records', () => {
  test('one is on disk as soon as it is passed', async () => {
    const app = await App.play('snake');
    const {score} = app.playWell('snake', {time: 10_000});
    expect(await records(app)).toMatchObject([{mode: 'snake', best: score}]);
    expect(app.figure('record')).toBe(`${score}`);
  });

  test('one stands through a scoreless game and a new launch', async () => {
    const app = await App.play('snake');
    const {score} = app.playWell('snake', {time: 10_000});
    app.tap('KeyR');
    await app.choose('Restart');
    await app.runOut();
    expect(app.view.announcement).toContain(`Record: ${score}`);
    expect((await app.reopen()).figure('record')).toBe(`${score}`);
  });

  test('passing one is cheered once, and celebrated at the end', async () => {
    const first = await App.play('snake');
    first.playWell('snake', {time: 10_000});
    await first.runOut();
    const app = await first.reopen();
    app.tap('Enter');
    app.playWell('snake', {time: 40_000});
    const cheers = () => app.sounds.filter(kind => kind === 'record').length;
    expect(cheers()).toBe(1);
    await app.runOut();
    expect([cheers(), app.panel.kind]).toEqual([2, 'record']);
    expect(app.panel.title).toBe('Bronze!');
  });

  test('each starting level has its own', async () => {
    const options = {level: 5};
    const app = await App.play('snake', {options});
    app.playWell('snake', {time: 10_000, options});
    expect(await records(app)).toMatchObject([{variant: 'level=5'}]);
    expect((await app.reopen()).figure('record')).toBe('0');
  });

  test('practice sets none', async () => {
    const options = {pieces: 'I', board: ['###....###']};
    const app = await App.play('tetris', {options});
    app.tap('ArrowDown');
    await app.runOut();
    expect([app.figure('score'), app.view.display.remark]).toEqual([
      '100',
      'Practice',
    ]);
    expect(await records(app)).toEqual([]);
  });

  test("a sprint's is its time, and the next shows its pace", async () => {
    const first = await App.play('tetris-sprint');
    const {stats} = first.playWell('tetris-sprint', {time: 600_000});
    await first.runOut();
    expect(await records(first)).toMatchObject([{best: stats.time}]);
    const app = await first.reopen();
    app.tap('Enter', 'Enter');
    expect(app.figure('pace')).toBe('');
    app.playWell('tetris-sprint', {time: Math.floor(stats.time / 2)});
    expect(app.figure('pace')).toMatch(/^[+-]\d+\.\d$/);
  });
});

describe('continuing', () => {
  test.each(MODES.map(({id}) => id))(
    '%s goes on in the other front end, paused where it was',
    async mode => {
      const first = await App.play(mode);
      first.playWell(mode, {time: 1500});
      first.tap('KeyP');
      const {display} = first.view;
      const app = await first.reopen({kind: 'terminal'});
      await app.choose('Continue');
      expect(app.panel.kind).toBe('paused');
      expect(app.view.display).toEqual(display);
    },
  );

  test('the disk is never a second behind, even with nothing happening', async () => {
    const app = await App.play('snake-arena', {options: {timeout: 10_000}});
    for (let time = 1000; time < 6000; time += 130) {
      app.wait(time - app.clock.time);
      expect((await savedGame(app)).stats.time).toBeGreaterThan(time - 1000);
    }
  });

  test('a game left with a key down is one whole replay in the end', async () => {
    let app = await App.play('tetris');
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowLeft']) {
      app.down(key);
      app.wait(900);
      app = await app.reopen();
      await app.choose('Continue', 'Resume');
      app.tap('Enter');
    }
    app.wait(900);
    app.tap('KeyP');
    const game = await savedGame(app);
    expect(game.inputs).toBe('+L900-L+R900-R+L900-L');
    expect(verify(replayOf(game)).error).toBeUndefined();
  });

  test('two programs never both have one game', async () => {
    const first = await App.play('snake');
    first.wait(1000);
    await first.settle();
    const second = await App.open({home: first.home});
    expect(second.labels).not.toContain('Continue');

    first.tap('Escape', 'Escape');
    await first.settle();
    second.send('focus', {focused: true});
    await second.settle();
    await second.choose('Continue');
    await first.choose('Continue');
    expect(second.panel.kind).toBe('paused');
    expect(first.view.notice).toBe('Another BrickGame has taken up that game.');
    expect(first.labels).not.toContain('Continue');
  });

  test('a new game replaces the kept one only under the same rules', async () => {
    const app = await App.play('snake');
    app.wait(1000);
    app.controller.open({mode: 'snake', options: {level: 2}});
    expect(app.labels.slice(0, 2)).toEqual(['New game', 'Continue']);
    for (const rows of [['New game'], ['New game', 'New game']]) {
      await app.choose(...rows);
      app.skipOpening();
      app.wait(1000);
      app.tap('Escape', 'Escape');
    }
    const {unfinished} = await app.store.overview();
    expect(unfinished.map(({variant}) => variant)).toEqual(['level=2', '']);
  });

  test('practice neither hides nor replaces a real game, nor piles up', async () => {
    let app = await App.play('tetris');
    app.wait(3000);
    for (const pieces of ['T', 'I']) {
      app = await app.reopen({mode: 'tetris', options: {pieces}});
      expect(app.panel.lines).toContain('Practice');
      expect(app.labels.slice(0, 2)).toEqual(['New game', 'Continue']);
      app.tap('Enter');
      app.wait(1000);
    }
    app.tap('Escape', 'Escape');
    expect(app.row('Continue').help).toBe('Practice: score 0, after 0:01');

    app = await app.reopen({mode: 'tetris'});
    expect(app.rows[0].help).toBe('Score 0, after 0:03');
    expect((await app.store.overview()).unfinished).toHaveLength(2);
  });

  test('a match in rounds is offered by the rounds won', async () => {
    const app = await App.play('tetris-versus');
    app.wait(3000);
    app.tap('Escape', 'Escape');
    expect(app.row('Continue').help).toBe('Rounds won: 0, after 0:03');
  });

  test('a key on the menu takes in what another program has left', async () => {
    const app = await App.open({kind: 'terminal'});
    const other = await App.play('snake', {home: app.home});
    const {score} = other.playWell('snake', {time: 10_000});
    await other.controller.close();
    app.tap('ArrowDown');
    await app.settle();
    expect(app.labels[0]).toBe('Continue');
    expect(app.figure('record')).toBe(`${score}`);
  });

  test('of two games left at once, the older is offered once the newer ends', async () => {
    const home = await folderWith(
      playing('older', 3, {date: 1}),
      playing('newer', 8, {date: 2}),
    );
    const app = await App.open({home});
    await app.choose('Continue', 'Resume');
    await app.runOut();
    await app.choose('Menu');
    expect(app.rows[0].help).toMatch(/^Score 3/);
  });

  test('each set of rules offers its own kept game', async () => {
    const home = await folderWith(
      playing('older', 3, {date: 1}),
      playing('newer', 8, {date: 2, variant: 'level=5', options: {level: 5}}),
    );
    const app = await App.open({home});
    expect(app.rows[0].help).toMatch(/^Score 3/);
  });

  test.each(['continue', 'new'])(
    'an impatient %s leaves the one game safe',
    async id => {
      const app = await App.open({home: await folderWith(playing('a'))});
      app.send('focus', {focused: true});
      app.tap('Enter');
      app.send('choose', {id});
      await app.settle();
      app.tap('Enter', 'Enter');
      app.wait(500);
      expect((await app.controller.close()).unsaved).toBeUndefined();
      const {unfinished} = await (await app.reopen()).store.overview();
      expect(unfinished).toMatchObject([{id: 'a', stats: {time: 1500}}]);
    },
  );

  test('a game that is answered for after the exit is not opened', async () => {
    const spectate = jest.fn();
    const home = await folderWith(playing('a'));
    const app = await App.open({home, ports: {spectate}});
    app.tap('Enter');
    await app.controller.close();
    expect(spectate).not.toHaveBeenCalled();
  });

  test('a game kept at time 0 is given up by a restart', async () => {
    const home = await folderWith(playing('a', 0, {stats: {time: 0}}));
    const app = await App.open({home});
    await app.choose('Continue', 'Restart');
    expect(await app.store.game('a')).toBeUndefined();
  });

  test.each([{inputs: 'nonsense'}, {rules: 99}])(
    'a game stored with %j is refused, and left as it is',
    async flaw => {
      const app = await App.open({
        home: await folderWith(playing('a', 0, flaw)),
      });
      await app.choose('Continue');
      expect(app.view.notice).toMatch(/damaged, or needs a newer/);
      expect(await app.store.game('a')).toMatchObject(flaw);
    },
  );
});

test('a stage that is won leads on, and stays unlocked', async () => {
  const first = await App.play('snake-stages');
  first.playWell('snake-stages');
  await first.runOut();
  expect(first.panel.kind).toBe('won');
  expect(first.labels.slice(0, 2)).toEqual(['Next stage', 'Play again']);
  first.tap('Enter');
  expect(first.figure('goal')).toBe('20');

  const app = await first.reopen();
  await app.choose('Settings', 'Reset all settings', 'Reset');
  app.tap('Escape');
  await app.choose('Options');
  for (let i = 0; i < 5; i++) app.adjust('Stage');
  expect(app.row('Stage').value).toBe('2');
});

test('a win in one program does not lock what another has unlocked', async () => {
  const slow = await App.play('snake-stages');
  const options = {stage: 3};
  const quick = await App.play('snake-stages', {home: slow.home, options});
  quick.playWell('snake-stages', {options, time: 600_000});
  await quick.runOut();
  slow.playWell('snake-stages');
  await slow.runOut();
  await slow.choose('Menu', 'Options');
  for (let i = 0; i < 5; i++) slow.adjust('Stage');
  expect(slow.row('Stage').value).toBe('4');
});

test('rematches are tallied, and a draw counts for nobody', async () => {
  const app = await App.play('snake-cycles', {options: {opponent: 'hard'}});
  for (const tally of ['0 : 5, first to 5', 'Matches so far: 0 : 2']) {
    await app.runOut();
    expect(app.panel).toMatchObject({kind: 'lost', title: 'Computer wins'});
    expect(app.panel.lines).toContain(tally);
    app.tap('Enter');
  }
  app.controller.open({mode: 'snake-cycles', options: {opponent: 'human'}});
  await app.choose('New game', 'Friend');
  await app.runOut();
  expect(app.panel.title).toBe('A draw');
  expect(app.panel.lines[0]).toBe('0 : 0, first to 5');
  const rounds = app.view.display.readouts.filter(({name}) => name === 'round');
  expect(rounds.map(({value}) => value)).toEqual(['25']);
});
