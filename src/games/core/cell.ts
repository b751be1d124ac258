/**
 * What a cell of the field holds, in every game. Anything but `Empty` is lit.
 * Programs rely on the numbers: only append.
 */
export enum Cell {
  Empty,
  Head,
  Body,
  Apple,
  Wall,
  I,
  O,
  T,
  S,
  Z,
  J,
  L,
  Bomb,
  /** The second player's snake. */
  RivalHead,
  RivalBody,
  ThirdHead,
  ThirdBody,
  FourthHead,
  FourthBody,
  /** What the player steers, where that is no snake or piece. */
  Player,
  /** What moves, and must not be touched. */
  Enemy,
  /** A bullet or a ball. */
  Shot,
  /** What breaks when it is hit. */
  Brick,
  /** Part of an explosion. */
  Blast,
}
