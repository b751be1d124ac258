import type {QrCode} from '../../controller/view.ts';
import type {Size} from '../../games/core/grid.ts';
import {type Style, symbolsOf} from '../style.ts';
import type {Line} from './line.ts';
import {paragraph} from './wrap.ts';

const WHITE = 231;
const BLACK = 16;

/**
 * Two modules to a character, or else why not. The light ones are drawn, so that
 * a dark terminal with no colours shows it the right way round too.
 */
export function qrCodeLines(
  {modules, excuse}: QrCode,
  {width, height}: Size,
  style: Style,
): Line[] {
  const length = Math.ceil(modules.length / 2);
  if (style.ascii || modules.length > width || length > height)
    return paragraph(excuse, width);
  const blocks = ` ${symbolsOf(style).halves}`;
  return Array.from({length}, (_, y) => {
    const [upper, lower = []] = modules.slice(2 * y);
    const text = upper
      .map((isDark, x) => blocks[Number(!isDark) + 2 * Number(!lower[x])])
      .join('');
    return [{text, colour: WHITE, background: BLACK}];
  });
}
