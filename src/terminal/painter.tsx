import {type Instance, render} from 'ink';
import type {ReactNode} from 'react';

import type {Translate} from '../controller/texts/catalogue.ts';
import type {View} from '../controller/view.ts';
import type {Size} from '../games/core/grid.ts';
import {Message, Screen} from './components/screen.tsx';
import {presentable} from './presentable.ts';
import {sizeNeeded} from './stage/choose.ts';
import {fits} from './stage/stage.ts';
import type {Style} from './style.ts';

/** Ink's default of 30 would hold a key's effect back by a visible time. */
const MAX_FPS = 120;

/** Draws views with Ink, which rewrites only the lines that have changed. */
export class Painter {
  private ink?: Instance;
  private view: View;

  constructor(
    view: View,
    private readonly output: NodeJS.WriteStream,
    private readonly style: Style,
    private readonly onError: (error: unknown) => void,
  ) {
    this.view = presentable(view, style.ascii);
  }

  /** Whether the terminal is too small for the view. */
  get cramped(): boolean {
    return !fits(sizeNeeded(this.view, this.style), this.size);
  }

  private get size(): Size {
    return {width: this.output.columns, height: this.output.rows};
  }

  update(changed: Partial<View>): void {
    this.view = {...this.view, ...presentable(changed, this.style.ascii)};
  }

  draw(t: Translate, draft?: string): void {
    const {view, size, style} = this;
    const tree = this.cramped ? (
      this.tooSmall(t)
    ) : (
      <Screen {...{view, draft, size, style}} />
    );
    if (this.ink) return this.ink.rerender(tree);
    this.ink = render(tree, {
      stdout: this.output,
      interactive: true,
      incrementalRendering: true,
      patchConsole: false,
      maxFps: MAX_FPS,
    });
    this.ink.waitUntilExit().catch(this.onError);
  }

  /** Lets go of the screen. The next `draw` begins afresh. */
  stop(): void {
    this.ink?.unmount();
    this.ink = undefined;
  }

  private tooSmall(t: Translate): ReactNode {
    const {size, style} = this;
    const texts = [
      t('terminal.tooSmall'),
      t('terminal.sizeNeeded', {...sizeNeeded(this.view, style)}),
      t('terminal.sizeNow', {...size}),
      t('terminal.waysOut'),
    ];
    return (
      <Message
        texts={presentable(texts, style.ascii)}
        size={size}
        style={style}
      />
    );
  }
}
