import {Cell} from '../core/cell.ts';
import {emit} from '../core/events.ts';
import {setCell} from '../core/grid.ts';
import {fire} from '../core/machine.ts';
import {peek} from '../handheld/field.ts';
import {explode, isSafe, nextStage} from '../handheld/game.ts';
import {isFull, rowOf} from './rows.ts';
import {GUN_ROW, type Shot, type Siege, TRANSITIONS} from './state.ts';

const BRICK_POINTS = 10;
const ROW_POINTS = 100;
const ROWS_A_LEVEL = 20;
/** Milliseconds by which a miss brings the next row nearer. */
const MISS_COST = 150;
const FLASH_TIME = 150;

export function countRow(siege: Siege): void {
  siege.score += ROW_POINTS;
  emit(siege.events, 'clear', 0);
  if (++siege.cleared % ROWS_A_LEVEL === 0) nextStage(siege);
}

function breakBrick(siege: Siege, shot: Shot): void {
  if (shot.y < 0) {
    if (!isSafe(siege)) siege.rowAt -= MISS_COST;
    return;
  }
  setCell(siege.bricks, shot, Cell.Empty);
  explode(siege, shot, 'spark');
  siege.score += BRICK_POINTS;
  if (rowOf(siege.bricks, shot.y).includes(Cell.Brick)) {
    emit(siege.events, 'hit', 0);
  } else {
    countRow(siege);
  }
}

function addBrick(siege: Siege, {x, y}: Shot): void {
  const {bricks} = siege;
  // One shot too many at a row that is already going must not start another.
  if (y + 1 === GUN_ROW || (y >= 0 && isFull(bricks, y))) return;
  setCell(bricks, {x, y: y + 1}, Cell.Brick);
  siege.score += BRICK_POINTS;
  emit(siege.events, 'hit', 0);
  if (isFull(bricks, y + 1) && siege.phase === 'shooting') {
    fire(TRANSITIONS, siege, 'fill');
    siege.clearAt = siege.time + FLASH_TIME;
  }
}

/** Spends the shots that have met a brick or the top, whichever of them moved. */
export function strike(siege: Siege): void {
  siege.shots = siege.shots.filter(shot => {
    if (peek(siege.bricks, shot) === Cell.Empty) return true;
    (siege.build ? addBrick : breakBrick)(siege, shot);
    return false;
  });
}
