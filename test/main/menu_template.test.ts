import {translator} from '../../src/controller/texts/resources.ts';
import {MODES} from '../../src/games/modes.ts';
import {menuTemplate} from '../../src/main/menu_template.ts';

const TICKS = {muted: false, fullScreen: false, screenOnly: false};

function itemsOf(items) {
  return items.flatMap(item => (item.submenu ? itemsOf(item.submenu) : item));
}

const send = jest.fn();
const items = itemsOf(
  menuTemplate(translator('en'), TICKS, {send, pickReplay() {}}),
);

test.each(MODES.map(({id}) => id))('%s has an item that opens it', mode => {
  items.find(({id}) => id === mode).click();
  expect(send).toHaveBeenLastCalledWith({type: 'openMode', mode});
});

test('the released shortcuts open the same modes for ever', () => {
  const opened = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit =>
    items.filter(item => item.accelerator === `CmdOrCtrl+${digit}`),
  );
  expect(opened.flat().map(({id}) => id)).toEqual([
    'snake',
    'tetris',
    'snake-stages',
    'snake-arena',
    'snake-duel',
    'snake-cycles',
    'tetris-marathon',
    'tetris-sprint',
    'tetris-ultra',
  ]);
});

test('only macOS has the items that Cmd+M and Cmd+W need', () => {
  const labels = isMac =>
    itemsOf(menuTemplate(translator('ru'), TICKS, {send}, isMac))
      .filter(({role}) => role === 'minimize' || role === 'close')
      .map(({label}) => label);
  expect([labels(true), labels(false)]).toEqual([['Свернуть', 'Закрыть'], []]);
});
