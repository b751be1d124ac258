/** @fileoverview Which of the case's buttons are under a finger or the mouse. */

export interface Box {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** How many CSS pixels a press may miss a button by. A thumb hides what it aims at. */
const REACH = 14;
/** These would stop a game, so a finger that slides passes them by. */
const PRESSED_ONLY = ['start', 'pause', 'menu'];

/** From the button's rim, which is round at its ends; negative inside it. */
function distance({x, y, width, height}: Box, point: Point): number {
  const straight = Math.max(0, width - height) / 2;
  const across = Math.max(0, Math.abs(point.x - x - width / 2) - straight);
  return Math.hypot(across, point.y - y - height / 2) - height / 2;
}

function nearest(
  boxes: readonly Box[],
  point: Point,
  reach: number,
): string | undefined {
  return boxes
    .filter(box => distance(box, point) <= reach)
    .sort((a, b) => distance(a, point) - distance(b, point))
    .at(0)?.name;
}

export class Fingers {
  private boxes: readonly Box[] = [];
  /** By pointer. One that strays off its button holds it until it finds another. */
  private readonly held = new Map<number, string | undefined>();

  constructor(
    private readonly onChange: (name: string, down: boolean) => void,
  ) {}

  press(id: number, point: Point, boxes: readonly Box[]): void {
    this.boxes = boxes;
    this.hold(id, nearest(boxes, point, REACH));
  }

  move(id: number, point: Point): void {
    if (!this.held.has(id)) return;
    const name = nearest(this.boxes, point, 0);
    const isSlide = ![name, this.held.get(id)].some(each =>
      PRESSED_ONLY.includes(each!),
    );
    if (name && isSlide) this.hold(id, name);
  }

  lift(id: number): void {
    this.hold(id, undefined);
    this.held.delete(id);
  }

  private hold(id: number, name: string | undefined): void {
    const isDown = (button: string): boolean =>
      [...this.held.values()].includes(button);
    const before = this.held.get(id);
    const isPress = name !== undefined && !isDown(name);
    this.held.set(id, name);
    if (before && !isDown(before)) this.onChange(before, false);
    if (isPress) this.onChange(name, true);
  }
}
