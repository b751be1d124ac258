/** @fileoverview Paints a game of two wells with the terminal's own painter. */

import {displayOf} from '../../../src/controller/play/display.ts';
import {translator} from '../../../src/controller/texts/resources.ts';
import {LoggedGame} from '../../../src/games/core/logged_game.ts';
import {resolveOptions} from '../../../src/games/core/setup.ts';
import {Painter} from '../../../src/terminal/painter.tsx';
import {wellsMode} from '../../support/wells.ts';

const t = translator('en');
const mode = wellsMode(2);
const game = LoggedGame.automatic({
  mode,
  options: resolveOptions(mode),
  seed: 1,
});
game.advance(5000);
const display = {
  ...displayOf(t, game.setup, game.view(), {viewpoint: 'player'}),
  sides: [{name: 'Left'}, {name: 'Right'}],
};
const view = {display, hints: [], panel: null} as never;
const style = {colours: 0, ascii: false} as const;
new Painter(view, process.stdout, style, console.error).draw(t);
// The picture stays until the terminal closes.
process.stdin.resume();
