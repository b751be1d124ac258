import {BREAKS, DEADLINE, writeBot} from '../../support/bot_files.ts';
import {run, serve} from './command.ts';

test('each bot takes a seat online, and one that breaks leaves the match', async () => {
  const {url, home} = await serve();
  const bots = [writeBot(home, 'ada'), writeBot(home, 'bob', BREAKS)];
  const {code, stdout, stderr} = await run(
    home,
    ...['simulate', 'tetris-versus', '--online', url, '--json'],
    ...['--deadline', `${DEADLINE}`, ...bots.flatMap(bot => ['--bot', bot])],
  );
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    {name: 'ada', status: 'won'},
  ]);
  expect(stderr).toMatch(/^bob \| NameError.*\nbrickgame: bob crashed/m);
});
