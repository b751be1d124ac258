/** A way to play: what each feature costs. A negative cost is a reward. */
export interface Style {
  /** The column that it keeps open for an I. */
  readonly well: 'none' | 'last' | 'lowest';
  /** A filled square in the well, and a row that lacks nothing but the well. */
  readonly plug: number;
  readonly readyRow: number;

  /** An empty square with a filled one somewhere above it. */
  readonly hole: number;
  /** Instead of that, for a hole that is open from one side. */
  readonly nook: number;
  readonly rowWithHoles: number;
  /** A filled square with a hole somewhere below it. */
  readonly cover: number;
  /** A filled square beside an empty one; the walls count as filled. */
  readonly rowTransition: number;

  /** The height between neighbouring columns, and its square. */
  readonly step: number;
  readonly cliff: number;
  /** A column below both its neighbours, by the square of its depth. */
  readonly pit: number;
  /** A row of a column's height, and the square of those over `safeHeight`. */
  readonly height: number;
  readonly danger: number;
  readonly safeHeight: number;

  /** A clear, by its rows. */
  readonly clear: readonly number[];
  readonly spins?: SpinCosts;
}

/** The further costs of a style that plays for T-spins and their bonuses. */
export interface SpinCosts {
  /** A T-spin that clears, in place of the cost in `clear`. */
  readonly tSpin: number;
  /** A slot that awaits a T, by the rows that it would clear. */
  readonly slot: readonly number[];
  /** A T that is placed without a spin. */
  readonly wastedT: number;
  /** A row that a clear would send to a rival. */
  readonly attack: number;
  /** Being ready for a back-to-back bonus. */
  readonly backToBack: number;
}
