import {WriteQueue} from '../../src/storage/write_queue.ts';

test('after a full disk, a write is tried again with those that came since', async () => {
  jest.useFakeTimers();
  const commit = jest.fn().mockReturnValue([]);
  commit.mockImplementationOnce(() => {
    throw Object.assign(new Error('full'), {code: 'SQLITE_FULL'});
  });
  const queue = new WriteQueue(commit, () => {});
  void queue.add({kind: 'remove', id: 'first'});
  await jest.advanceTimersByTimeAsync(0);
  void queue.add({kind: 'remove', id: 'second'});
  await jest.runAllTimersAsync();
  expect(commit.mock.calls).toMatchObject([
    [[{id: 'first'}]],
    [[{id: 'first'}, {id: 'second'}]],
  ]);
});
