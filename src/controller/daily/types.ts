import type {Launch} from '../commands.ts';
import type {Item} from '../panel/items.ts';
import type {Session} from '../session/session.ts';

export interface Additions {
  readonly lines: readonly string[];
  readonly items: readonly Item[];
}

/** How other screens reach the daily games' own, which load when first shown. */
export interface Daily {
  forMenu(): Additions;
  forResult(session: Session): Additions;
  launch(request: Launch): void;
}
