/** @fileoverview The words and figures beside the field. */

import type {Display, Readout, Side, Tray} from '../../controller/view.ts';
import {INK, type Style, symbolsOf} from '../style.ts';
import {looseLines, pieceLines} from './field.ts';
import {type Line, stacked} from './line.ts';
import {NORMAL, type Scale} from './scale.ts';
import {labelled, paragraph} from './wrap.ts';

export function emblemLine({emblem}: Side, style: Style): Line {
  return emblem ? looseLines(emblem, NORMAL, style).flat() : [];
}

export function readoutLines({label, value}: Readout, width: number): Line[] {
  const figure = [[{text: value || '-', bold: true}]];
  return labelled(paragraph(label, width), figure, width);
}

/** Each side's figures under its name, then those that belong to no side. */
function figureLines(
  {readouts, sides}: Display,
  width: number,
  style: Style,
): Line[] {
  const ownedBy = (owner?: number): Line[] =>
    readouts
      .filter(({player}) => player === owner)
      .flatMap(readout => readoutLines(readout, width));
  const heading = (side: Side): Line[] =>
    labelled(
      paragraph(side.name, width, {bold: true}),
      [emblemLine(side, style)],
      width,
    );
  return stacked([
    ...sides.map((side, player) => [...heading(side), ...ownedBy(player)]),
    ownedBy(undefined),
  ]);
}

function timelineLines(
  {timeline}: Display,
  width: number,
  style: Style,
): Line[] {
  if (!timeline) return [];
  const {played, rule} = symbolsOf(style);
  const done = Math.round(
    width * Math.min(1, timeline.time / (timeline.length || 1)),
  );
  const bar = [
    {text: played.repeat(done), colour: INK.accent},
    {text: rule.repeat(width - done), colour: INK.faint},
  ];
  return [bar, ...paragraph(timeline.label, width)];
}

/** Pieces in a column, under a caption. */
export function trayLines(
  tray: Tray | undefined,
  width: number,
  scale: Scale,
  style: Style,
): Line[] {
  if (!tray) return [];
  const {caption, pieces} = tray;
  const drawn = pieces.map(piece => pieceLines(piece, scale, style));
  return [...paragraph(caption, width), ...stacked(drawn)];
}

/** What comes and goes is last, so that nothing above it jumps. */
export function sidebarLines(
  display: Display,
  width: number,
  style: Style,
): Line[] {
  const {title, remark, headline, fields} = display;
  const [{held}] = fields;
  const banners = headline ? [headline] : fields[0].banners;
  const loud = {bold: true, colour: INK.warning};
  return stacked([
    paragraph(title, width, {bold: true, colour: INK.accent}),
    trayLines(held, width, NORMAL, style),
    figureLines(display, width, style),
    [
      ...timelineLines(display, width, style),
      ...paragraph(remark, width, {colour: INK.accent}),
      ...banners.flatMap(banner => paragraph(banner, width, loud)),
    ],
  ]);
}
