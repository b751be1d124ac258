/** What one front end can do, and another cannot. */
export interface Abilities {
  readonly sound: boolean;
  /** It draws the handheld, so it has themes and a case. */
  readonly handheld: boolean;
  readonly fullScreen: boolean;
  /** Its window has a menu bar. */
  readonly menuBar: boolean;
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

export const DESKTOP: Abilities = {
  sound: true,
  handheld: true,
  fullScreen: true,
  menuBar: true,
  modifierKeys: true,
  quitKeys: false,
  anyServer: true,
};

export const PAGE: Abilities = {...DESKTOP, menuBar: false, anyServer: false};

export const TERMINAL: Abilities = {
  sound: false,
  handheld: false,
  fullScreen: false,
  menuBar: false,
  modifierKeys: false,
  quitKeys: true,
  anyServer: true,
};
