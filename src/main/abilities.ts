import type {Abilities} from '../controller/ports/front_end.ts';

export const DESKTOP: Abilities = {
  sound: true,
  handheld: true,
  modifierKeys: true,
  quitKeys: false,
};
