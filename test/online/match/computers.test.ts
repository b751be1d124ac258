import {MatchRunner} from '../../../src/online/match/match_runner.ts';
import {resolveChoice} from '../../../src/online/rooms/choices.ts';
import {ROOM_LIMITS} from '../../../src/online/rooms/limits.ts';
import {VirtualRegistry} from '../../support/virtual_registry.ts';
import {VirtualTime} from '../../support/virtual_room.ts';
import {thinkOnThisThread} from '../../support/thinker.ts';

const CHOICE = resolveChoice({
  mode: 'tetris-versus',
  options: {opponent: 'medium'},
});

/** Ten seconds of a match, in which `deliver` hands over each answer. */
function play(deliver) {
  const clock = new VirtualTime();
  const ended = jest.fn();
  let open = 0;
  function startThinker(setup) {
    const {ask} = thinkOnThisThread(setup);
    open++;
    return {
      ask: (question, answer) =>
        ask(question, moves => deliver(clock, answer, moves)),
      close: () => open--,
    };
  }
  const runner = new MatchRunner(
    {
      clock,
      limits: ROOM_LIMITS,
      newKey: () => 'id',
      startThinker,
      registry: new VirtualRegistry(),
    },
    {...CHOICE, seed: 1},
    [],
    {members: () => [], ended},
  );
  clock.run(ROOM_LIMITS.countdown + 10_000);
  runner.stop();
  // An answer that is still on its way must wake nothing.
  const {sealedUpTo} = runner.match.prediction;
  clock.run(5000);
  expect([open, runner.match.prediction.sealedUpTo]).toEqual([0, sealedUpTo]);
  return {prediction: runner.match.prediction, ended};
}

const after = delay => (clock, answer, moves) =>
  clock.after(delay, () => answer(moves));

test('moves that come 100 ms late keep their time', () => {
  const [prompt, late] = [0, 100].map(
    delay => play(after(delay)).prediction.recording().inputs,
  );
  expect(prompt.length).toBeGreaterThan(40);
  expect(late.slice(0, 40)).toEqual(prompt.slice(0, 40));
});

test('a match does not wait for a slow computer', () => {
  const {prediction} = play(after(700));
  expect(prediction.sealedUpTo).toBeGreaterThan(9600);
  expect(prediction.recording().inputs.length).toBeGreaterThan(10);
});

test('a computer that keeps failing forfeits', () => {
  const {prediction, ended} = play((clock, answer) => clock.after(20, answer));
  expect(prediction.sealedScene.result?.winner).toBe(0);
  expect(ended).toHaveBeenCalledTimes(1);
});
