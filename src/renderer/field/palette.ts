import {Cell} from '../../games/core/cell.ts';

export type Theme = 'lcd' | 'backlit' | 'colour';

/** A screen's colours, as CSS. `ink` and `soft` meet WCAG AA on `glass`. */
export interface Palette {
  readonly glass: string;
  readonly ink: string;
  /** Text of second rank. */
  readonly soft: string;
  /** Cells, segments and icons that are not lit. */
  readonly faint: string;
  /** What lit cells cast on the reflector behind the glass. */
  readonly shadow: string;
  /** The cells that are not in `ink`. */
  readonly cells: Readonly<Partial<Record<Cell, string>>>;
}

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  lcd: {
    glass: '#aab696',
    ink: '#12170f',
    soft: '#36402e',
    faint: '#9ba788',
    shadow: '#87937a',
    cells: {},
  },
  backlit: {
    glass: '#07201f',
    ink: '#8ff5dc',
    soft: '#5dbba7',
    faint: '#0f3431',
    shadow: '#17504a',
    cells: {},
  },
  // After Okabe and Ito's colour-blind-safe set, lightened for a dark ground.
  colour: {
    glass: '#14161f',
    ink: '#f1f2f6',
    soft: '#a9aec2',
    faint: '#202331',
    shadow: '#000000',
    cells: {
      [Cell.Head]: '#5fe8b8',
      [Cell.Body]: '#10b083',
      [Cell.RivalHead]: '#a8dcfb',
      [Cell.RivalBody]: '#56a8f0',
      [Cell.ThirdHead]: '#f5bfdd',
      [Cell.ThirdBody]: '#d485b1',
      [Cell.FourthHead]: '#ffd68a',
      [Cell.FourthBody]: '#eca612',
      [Cell.Player]: '#5fe8b8',
      [Cell.Enemy]: '#f2603c',
      [Cell.Shot]: '#ffffff',
      [Cell.Brick]: '#56a8f0',
      [Cell.Blast]: '#f0e442',
      [Cell.Apple]: '#f0e442',
      [Cell.Bomb]: '#f2603c',
      [Cell.Wall]: '#9298ad',
      [Cell.I]: '#8fd6fa',
      [Cell.O]: '#f0e442',
      [Cell.T]: '#d485b1',
      [Cell.S]: '#00a578',
      [Cell.Z]: '#dc5a14',
      [Cell.J]: '#2a76cc',
      [Cell.L]: '#eca612',
    },
  },
};
