/** @fileoverview What stands over the well. */

import type {ReactNode} from 'react';

import {BLANK, centred, highlighted, padded} from '../lines/line.ts';
import {panelLines, titleLines} from '../lines/panel.ts';
import {BORDER} from '../lines/well.ts';
import {NARROWEST_DIALOG, type Place} from '../stage/stage.ts';
import {INK, type Style} from '../style.ts';
import {Framed, Lines} from './lines.tsx';
import type {PanelProps} from './props.ts';

const WIDEST_DIALOG = 40;

/** A frame this near to the well's, on both sides together, would look doubled. */
const NEAR = {width: 4, height: 3};

/** A dialog's length along one side: the well's own, where it would be near. */
function snapped(wanted: number, well: number, near: number): number {
  return well - wanted <= near ? Math.max(well, wanted) : wanted;
}

/** Where a dialog starts along one side: over the well, and on the screen. */
function start(
  length: number,
  from: number,
  well: number,
  room: number,
): number {
  const centre = from + Math.floor((well - length) / 2);
  return Math.max(0, Math.min(centre, room - length));
}

interface CountdownProps {
  readonly count: number;
  readonly well: Place;
  readonly style: Style;
}

/** It takes the place of the well's floor, as this is the time to see the field. */
export function Countdown({count, well, style}: CountdownProps): ReactNode {
  const line = centred([{text: `${count}...`}], well.width);
  return (
    <Lines
      lines={[highlighted(line, well.width, INK.warning)]}
      style={style}
      position="absolute"
      left={well.x}
      top={well.y + well.height - 1}
    />
  );
}

/** No wider than the well, if it can be, so the figures and the keys stay in sight. */
export function Dialog({
  panel,
  size,
  style,
  well,
}: PanelProps & {well: Place}): ReactNode {
  const wanted = Math.max(
    NARROWEST_DIALOG,
    Math.min(well.width, WIDEST_DIALOG),
  );
  const width = snapped(wanted, well.width, NEAR.width);
  // The screen's last line is the hints'.
  const tallest = size.height - 1;
  const room = {width: width - BORDER, height: tallest - BORDER};
  const text = panelLines(titleLines(panel, room.width), room, {panel, style});
  const height = Math.min(
    tallest,
    snapped(text.length + BORDER, well.height, NEAR.height),
  );
  const above = Math.floor((height - BORDER - text.length) / 2);
  const lines = Array.from({length: height - BORDER}, (_, y) =>
    padded(text[y - above] ?? BLANK, room.width),
  );
  return (
    <Framed
      {...{lines, style}}
      colour={panel.kind === 'lost' ? INK.warning : INK.accent}
      position="absolute"
      left={start(width, well.x, well.width, size.width)}
      top={start(height, well.y, well.height, tallest)}
    />
  );
}
