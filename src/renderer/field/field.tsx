import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  useLayoutEffect,
  useRef,
} from 'react';

import type {Picture} from '../../games/core/scene.ts';
import {Painter} from './painter.ts';
import {PALETTES, type Theme} from './palette.ts';

/** Calls `draw` with a picture now and at each change, until told to stop. */
export type Feed = (draw: (picture: Picture) => void) => () => void;

/** A picture comes as props, or from a feed, which spares React the work. */
type FieldProps = Partial<Picture> & {
  readonly feed?: Feed;
  readonly theme: Theme;
  /** The name for screen readers; without one they skip the field. */
  readonly label?: string;
  readonly framed?: boolean;
  /** What lies over the cells, placed within the canvas's own box. */
  readonly children?: ReactNode;
};

const BOX: CSSProperties = {
  display: 'grid',
  placeContent: 'center',
  width: '100%',
  height: '100%',
  contain: 'size layout',
};
const CANVAS: CSSProperties = {imageRendering: 'pixelated'};
const OVERLAY: CSSProperties = {
  position: 'absolute',
  gridArea: '1 / 1 / 2 / 2',
  inset: 0,
};

/** Calls back now, and whenever the box's size or the pixel ratio changes. */
function watchRoom(box: HTMLElement, fit: () => void): () => void {
  const stopped = new AbortController();
  let fitted = '';
  const refit = (): void => {
    const room = `${box.clientWidth} ${box.clientHeight} ${devicePixelRatio}`;
    if (room !== fitted) fit();
    fitted = room;
  };
  const watchRatio = (): void => {
    refit();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    const {signal} = stopped;
    query.addEventListener('change', watchRatio, {once: true, signal});
  };
  const observer = new ResizeObserver(refit);
  observer.observe(box);
  watchRatio();
  return () => {
    observer.disconnect();
    stopped.abort();
  };
}

/** A grid of LCD cells, as large as fits its parent, which must have a size. */
export function Field(props: FieldProps): ReactElement {
  const {grid, above, marks, joins, feed, theme, label, framed = true} = props;
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);

  useLayoutEffect(() => {
    const element = box.current!;
    painter.current ??= new Painter(canvas.current!, framed && !!feed);
    return watchRoom(element, () =>
      painter.current?.fit({
        room: {width: element.clientWidth, height: element.clientHeight},
        pixelRatio: devicePixelRatio,
        palette: PALETTES[theme],
        framed,
      }),
    );
  }, [theme, framed]);
  useLayoutEffect(() => {
    if (grid) painter.current?.draw({grid, above, marks, joins});
  }, [grid, above, marks, joins]);
  useLayoutEffect(
    () => feed?.(picture => painter.current?.draw(picture)),
    [feed],
  );

  return (
    <div ref={box} style={BOX}>
      <canvas
        ref={canvas}
        style={CANVAS}
        role="img"
        aria-label={label}
        aria-hidden={label === undefined}
      />
      {props.children && <div style={OVERLAY}>{props.children}</div>}
    </div>
  );
}
