/** What one front end can do, and another cannot. */
export interface Abilities {
  readonly sound: boolean;
  /** It draws the handheld, so it has themes and a case. */
  readonly handheld: boolean;
  readonly fullScreen: boolean;
  /** It hears Shift, Ctrl and Alt by themselves. */
  readonly modifierKeys: boolean;
  /** It has no window to close, so Q quits, as Esc does in the menu. */
  readonly quitKeys: boolean;
  /**
   * It reaches any score server. A page has only the one that it came from, if
   * any, and keeps scores for that until the player gives a nickname.
   */
  readonly anyServer: boolean;
}

/** What the controller asks of the program that hosts it. */
export interface FrontEnd {
  readonly can: Abilities;
  /** The system's languages as BCP 47 tags, most wanted first. */
  readonly locales: readonly string[];
  /**
   * Saves a replay, under `name` unless the player picks another. Resolves to
   * where it went, or `undefined` if they declined; rejects with the cause.
   */
  exportReplay(name: string, text: string): Promise<string | undefined>;
  /** Lets the player pick a replay file, to be sent as an `openReplay`. */
  pickReplay?(): void;
  /** The player chose to exit: close the controller, then the program. */
  exit?(): void;
}
