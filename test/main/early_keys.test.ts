import {EarlyKeys} from '../../src/main/early_keys.ts';

/** Strokes are written `+Key` and `-Key`. Only arrows and Space are the game's. */
function keyboard() {
  const sent: string[] = [];
  const game = {isOn: true};
  const keys = new EarlyKeys({
    isGameKey: key => game.isOn && /^(Arrow|Space)/.test(key),
    send: ({down, key, type}) => sent.push(key ? '-+'[+down] + key : type),
  });
  const see = (stroke: string, more = {}) =>
    keys.see({
      type: stroke[0] === '+' ? 'keyDown' : 'keyUp',
      code: stroke.slice(1),
      ...more,
    });
  const hear = (stroke: string) =>
    keys.hear({type: 'key', key: stroke.slice(1), down: stroke[0] === '+'});
  return {sent, game, keys, see, hear};
}

test('a game’s key acts before the page sends it back, and only once', () => {
  const {sent, keys, see, hear} = keyboard();
  const taps = ['+ArrowLeft', '-ArrowLeft', '+ArrowLeft', '-ArrowLeft'];
  taps.forEach(stroke => see(stroke));
  expect(sent).toEqual(taps);
  keys.hear({type: 'dismiss'});
  taps.forEach(hear);
  expect(sent).toEqual([...taps, 'dismiss']);
});

test('none overtakes a key that is still at the page', () => {
  const {sent, game, see, hear} = keyboard();
  game.isOn = false;
  see('+ArrowLeft');
  game.isOn = true;
  see('-ArrowLeft');
  expect(sent).toEqual([]);
  ['+ArrowLeft', '-ArrowLeft'].forEach(hear);
  see('+Space');
  expect(sent).toEqual(['+ArrowLeft', '-ArrowLeft', '+Space']);
});

test('after Tab, keys are the page’s until it sends one', () => {
  const {sent, see, hear} = keyboard();
  ['+Tab', '-Tab', '+Space', '-Space', '+ArrowUp'].forEach(each => see(each));
  expect(sent).toEqual([]);
  hear('+ArrowUp');
  see('-ArrowUp');
  expect(sent).toEqual(['+ArrowUp', '-ArrowUp']);
});

test.each(['isAutoRepeat', 'shift', 'control', 'alt', 'meta'])(
  'with %s, the page decides',
  flag => {
    const {sent, see, hear} = keyboard();
    see('+Space', {[flag]: true});
    expect(sent).toEqual([]);
    hear('+Space');
    expect(sent).toEqual(['+Space']);
  },
);

test('a key that only the page knows of is passed on', () => {
  const {sent, hear} = keyboard();
  hear('+Button:left');
  expect(sent).toEqual(['+Button:left']);
});
