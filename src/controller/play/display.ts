/** @fileoverview From a scene to what the glass shows. */

import {Cell} from '../../games/core/cell.ts';
import {cellAt, emptyGrid, type Grid} from '../../games/core/grid.ts';
import type {Field, Mark, Scene} from '../../games/core/scene.ts';
import type {Choice} from '../../games/core/setup.ts';
import type {Translate} from '../texts/catalogue.ts';
import {
  isYou,
  modeName,
  ownSeats,
  sideNames,
  type Viewpoint,
} from '../texts/phrases.ts';
import type {Display, FieldDisplay, Tray} from '../view.ts';
import {readoutsOf} from './readouts.ts';

const PIECE_SIZE = 4;

/** What a display needs to know, that its scene does not say. */
interface DisplayOptions {
  readonly viewpoint: Viewpoint;
  /** The record, or what stands in for it. */
  readonly best?: number;
  /** The people's seats that the autopilot has taken over. */
  readonly driven?: readonly number[];
}

function livesPicture(lives: number): Grid {
  const grid = emptyGrid({width: PIECE_SIZE, height: PIECE_SIZE});
  grid.cells.fill(Cell.Player, PIECE_SIZE, PIECE_SIZE + lives);
  return grid;
}

function queueOf(t: Translate, {queue, lives}: Field): Tray | undefined {
  if (queue) return {caption: t('caption.next'), pieces: queue};
  if (lives === undefined) return undefined;
  return {caption: t('caption.lives'), pieces: [livesPicture(lives)]};
}

function fieldDisplay(
  t: Translate,
  field: Field,
  names: readonly string[],
): FieldDisplay {
  const {grid, above, marks, joins, meter, held, banners} = field;
  return {
    grid,
    above,
    marks,
    joins,
    meter,
    queue: queueOf(t, field),
    held: held && {caption: t('caption.hold'), pieces: [held]},
    banners: banners.map(({key, values, player}) =>
      t(
        `banner.${key}`,
        player === undefined ? values : {...values, name: names[player]},
      ),
    ),
  };
}

/** A ring round the head that an emblem ends in, while the field stands still. */
function ownHeadMarks({fields, status}: Scene, emblem: Grid): Mark[] {
  const [{grid, banners}] = fields;
  const isStarting = banners.some(({key}) => key === 'round');
  const at = grid.cells.indexOf(emblem.cells.at(-1)!);
  if (at < 0 || !(isStarting || status === 'ready' || status === 'paused'))
    return [];
  const head = {x: at % grid.width, y: Math.floor(at / grid.width)};
  return [-1, 0, 1]
    .flatMap(dx => [-1, 0, 1].map(dy => ({x: head.x + dx, y: head.y + dy})))
    .filter(({x, y}) => x >= 0 && x < grid.width && y >= 0 && y < grid.height)
    .filter(point => cellAt(grid, point) === Cell.Empty)
    .map(point => ({...point, kind: 'hint'}));
}

export function displayOf(
  t: Translate,
  choice: Choice,
  scene: Scene,
  {viewpoint, best, driven = []}: DisplayOptions,
): Display {
  const {mode} = choice;
  const own = ownSeats(choice, viewpoint);
  const names = scene.players.length > 1 ? sideNames(t, choice, viewpoint) : [];
  const emblem = isYou(choice, viewpoint, own[0]) && mode.emblems?.[own[0]];
  const ring = emblem ? ownHeadMarks(scene, emblem) : [];
  const isCrowded = scene.fields.length > 2;
  return {
    fields: scene.fields.map((field, player) => ({
      ...fieldDisplay(t, field, names),
      ...(ring.length > 0 && {marks: [...field.marks, ...ring]}),
      minor: isCrowded && !own.includes(player),
      own: own.includes(player),
    })),
    title: modeName(t, mode),
    readouts: readoutsOf(t, mode, scene, best),
    sides: names.map((name, player) => ({
      name,
      emblem: mode.emblems?.[player],
      badge: driven.includes(player) ? t('remark.autopilot') : undefined,
    })),
    paused: scene.status === 'paused',
  };
}
