export type EventKind =
  | 'turn'
  | 'eat'
  | 'drop'
  | 'clear'
  | 'level'
  | 'win'
  | 'loss'
  | 'shot'
  | 'hit'
  /** A life or a round is lost. */
  | 'crash'
  /** Rows from a rival come in. */
  | 'rise';

/** Something worth a sound. Serials count from 1 in each game. */
export interface GameEvent {
  readonly serial: number;
  readonly kind: EventKind;
  /** Who caused it; absent for what happens to the whole game. */
  readonly player?: number;
}

/** More than one instant of play can produce. */
const KEPT_EVENTS = 16;

export function lastSerial(events: readonly GameEvent[]): number {
  return events.at(-1)?.serial ?? 0;
}

export function eventsAfter(
  last: number,
  events: readonly GameEvent[],
): GameEvent[] {
  return events.filter(({serial}) => serial > last);
}

export function emit(
  events: GameEvent[],
  kind: EventKind,
  player?: number,
): void {
  events.push({serial: lastSerial(events) + 1, kind, player});
  if (events.length > KEPT_EVENTS) events.shift();
}
