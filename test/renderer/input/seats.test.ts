import {Seats} from '../../../src/renderer/input/seats.ts';
import {reading} from '../../support/gamepad.ts';

const press = (key: string) => ({type: 'key', key, down: true});
const REST = reading();
const A = reading(['A']);

test('four pads take the four seats, and a fifth is not heard', () => {
  expect(new Seats().read([null, A, A, A, A, A])).toEqual([
    {type: 'gamepads', present: true},
    ...[1, 2, 3, 4].map(seat => press(`Pad${seat}:A`)),
  ]);
});

test('unplugging interrupts, and the other pad keeps its number', () => {
  const seats = new Seats();
  seats.read([REST, REST]);
  expect(seats.read([null, A])).toEqual([{type: 'interrupt'}, press('Pad2:A')]);
  expect(seats.read([null, A, A])).toEqual([press('Pad1:A')]);
});

test('the seats are empty once the last pad has gone', () => {
  const seats = new Seats();
  seats.read([REST]);
  expect(seats.isEmpty).toBe(false);
  expect(seats.read([])).toContainEqual({type: 'gamepads', present: false});
  expect(seats.isEmpty).toBe(true);
});

test('standard pads come first, whichever was plugged in first', () => {
  const joystick = {...REST, mapping: ''};
  expect(new Seats().read([joystick, A])).toContainEqual(press('Pad1:A'));
  const seats = new Seats();
  seats.read([joystick]);
  expect(seats.read([joystick, A])).toEqual([
    {type: 'interrupt'},
    press('Pad1:A'),
  ]);
  expect(seats.read([{...A, mapping: ''}, A])).toEqual([press('Pad2:A')]);
});
