/** What the front end has last told of the player's situation. */
export interface Surroundings {
  isFocused: boolean;
  isMotionReduced: boolean;
  hasGamepad: boolean;
}
