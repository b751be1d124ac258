import {UsageError} from '../../src/cli/errors.ts';
import {runProgram} from '../../src/cli/program.ts';
import {seatBots} from '../../src/cli/simulate_bots.ts';
import {modeNamed} from '../../src/games/modes.ts';

test.each([
  [1, {}, 'human hard'],
  [1, {opponent: 'easy', players: 3}, 'human easy easy'],
  [3, {}, 'human human human'],
  [
    2,
    {opponent: 'easy', players: 4, opponent4: 'medium'},
    'human human easy medium',
  ],
])('%d bots with %j sit as %s', (count, given, seats) => {
  const mode = modeNamed('snake-duel');
  expect(mode.seats(seatBots(mode, given, count)).join(' ')).toBe(seats);
});

test.each([
  ['snake --bot a --bot b', /one seat, and so no room for 2 bots/],
  ['duel --bot a --bot b --bot c --players 2', /raise --players/],
  ['duel --bot a --bot b --bot c --bot d --bot e', /4 seats.*tournament/],
  [
    'duel --bot a --bot b --opponent easy',
    /--opponent is for a seat that a bot has taken/,
  ],
  ['snake --bot tbp:a', /cannot play snake/],
  ['snake --bot a --pace 0', /--pace must be a number from 0.1 to 1000/],
  ['snake --deadline 5', /add --bot/],
  ['snake --server 127.0.0.1:1', /add --bot/],
  ['duel --bot a --server 127.0.0.1:1', /ranks no matches/],
])('simulate %s is refused', async (line, message) => {
  const running = runProgram(['simulate', ...line.split(' ')]);
  await expect(running).rejects.toThrow(message);
  await expect(running).rejects.toBeInstanceOf(UsageError);
});
