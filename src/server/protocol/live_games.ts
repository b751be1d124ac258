import {Cell} from '../../games/core/cell.ts';
import {
  cellAt,
  emptyGrid,
  type Grid,
  type Point,
  rowsOf,
  setCell,
  type Size,
} from '../../games/core/grid.ts';
import type {LiveGameList} from '../../online/api.ts';
import {type Tagged, Thing} from '../../online/protocol/messages.ts';

/** A larger game is played and scored, but not drawn. */
const MAX_CELLS = 32_768;
const NO_SIZE = {width: 0, height: 0};

const CELLS: Readonly<Partial<Record<number, Cell>>> = {
  [Thing.Food]: Cell.Apple,
  [Thing.Bomb]: Cell.Bomb,
  [Thing.Snake]: Cell.Body,
};

const SHOWN_GAMES = 12;

function isDrawable({width, height}: Size): boolean {
  return width > 0 && height > 0 && width * height <= MAX_CELLS;
}

/** The field of a protocol game, as far as its messages tell. */
export class ReportedField {
  /** Each cell that the snake has entered is one. */
  steps = 0;
  private readonly grid: Grid;
  private readonly start: Point;
  private head: Point | undefined;

  /** `unmarked` is the snake's length at the start. */
  constructor(
    size: Size,
    private unmarked = 0,
  ) {
    this.start = {
      x: Math.floor(size.width / 2),
      y: Math.floor(size.height / 2),
    };
    this.grid = emptyGrid(isDrawable(size) ? size : NO_SIZE);
  }

  /** Clients clear what they never marked, so nothing here is an error. */
  apply({tag, ROW: y, COL: x, WAT}: Tagged<'MRK' | 'UNM'>): void {
    const {grid} = this;
    const cell = CELLS[WAT];
    if (tag === 'MRK' && cell === Cell.Body) this.countStep({x, y});
    if (!cell || x < 0 || y < 0 || x >= grid.width || y >= grid.height) return;
    const point = {x, y};
    if (tag === 'MRK') {
      setCell(grid, point, cell);
      if (cell === Cell.Body) this.head = point;
    } else if (cellAt(grid, point) === cell) {
      setCell(grid, point, Cell.Empty);
    }
  }

  rows(): Cell[][] {
    const {grid, head} = this;
    const isBorder = (x: number, y: number): boolean =>
      x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
    const rows = rowsOf(grid).map((row, y) =>
      row.map((cell, x) => cell || (isBorder(x, y) ? Cell.Wall : Cell.Empty)),
    );
    if (head && cellAt(grid, head) === Cell.Body) {
      rows[head.y][head.x] = Cell.Head;
    }
    return rows;
  }

  /** BrickGame first marks the snake as it lies, ending on its head's cell. */
  private countStep({x, y}: Point): void {
    const isLaidOut =
      this.unmarked-- > 0 && x === this.start.x && y === this.start.y;
    this.steps = isLaidOut ? 0 : this.steps + 1;
  }
}

export interface ProtocolGame {
  readonly nickname: string;
  readonly field: ReportedField;
}

/** The protocol games in progress. */
export class LiveGames {
  /** Changes whenever `view` may have. */
  version = 0;
  private readonly ids = new Map<ProtocolGame, number>();
  private lastId = 0;

  enter(game: ProtocolGame): void {
    this.ids.set(game, ++this.lastId);
    this.touch();
  }

  leave(game: ProtocolGame): void {
    if (this.ids.delete(game)) this.touch();
  }

  touch(): void {
    this.version++;
  }

  view(): LiveGameList {
    const games = [...this.ids]
      .slice(-SHOWN_GAMES)
      .map(([{nickname, field}, id]) => ({
        id,
        nickname,
        steps: field.steps,
        field: field.rows(),
      }));
    return {count: this.ids.size, games};
  }
}
