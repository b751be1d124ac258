import type {Options} from '../../games/core/options.ts';
import {peopleIn} from '../../games/core/seats.ts';
import {type Choice, resolveOptions} from '../../games/core/setup.ts';
import {handlingOf, named, seating, withHandling} from './choices.ts';
import type {Phase, RoomSeat} from './contract.ts';
import type {Member} from './member.ts';
import type {NamedChoice, RoomMessage} from './messages.ts';

export type Lineup = ReadonlyArray<Member | undefined>;

/** Who is in a room, what they will play, and whether they are ready. */
export class Lobby {
  /** In the order that they came, which is the order of their seats. */
  members: readonly Member[] = [];
  choice: Choice;

  /** Throws a `RangeError` on a game that cannot be played. */
  constructor(
    readonly code: string,
    choice: NamedChoice,
    readonly isQuick: boolean,
  ) {
    this.choice = seating(choice, 1);
  }

  get players(): Member[] {
    return this.members.filter(({isPlayer}) => isPlayer);
  }

  get watchers(): Member[] {
    return this.members.filter(({isPlayer}) => !isPlayer);
  }

  get freeSeats(): number {
    const {mode, options} = this.choice;
    return peopleIn(mode.seats(options)).length - this.players.length;
  }

  get isReady(): boolean {
    if (this.players.some(each => each.nameCheck)) return false;
    return this.freeSeats === 0 && this.players.every(each => each.isAsking);
  }

  /** Who would take each seat. */
  get lineup(): Lineup {
    const {players, choice} = this;
    return choice.mode
      .seats(choice.options)
      .map(who => (who === 'human' ? players.shift() : undefined));
  }

  get maker(): Member | undefined {
    return this.isQuick ? undefined : this.players[0];
  }

  memberWith(key: string | undefined): Member | undefined {
    return this.members.find(member => member.key === key);
  }

  /** Only the maker's counts. Throws a `RangeError` on one that is unplayable. */
  choose(member: Member, choice: NamedChoice): void {
    if (member !== this.maker) return;
    this.choice = seating(choice, this.players.length);
    this.unready();
  }

  /** Throws a `RangeError` on handling that is out of range. */
  ready(member: Member, options: Options): void {
    const {mode} = this.choice;
    const handling = handlingOf({mode, options});
    resolveOptions(mode, handling);
    member.ready(handling);
  }

  /** Gives a watcher a free seat, after those who have one. */
  seat(member: Member): void {
    if (member.isPlayer || this.freeSeats === 0) return;
    this.remove(member);
    member.isPlayer = true;
    this.members = [...this.members, member];
  }

  remove(member: Member): void {
    this.members = this.members.filter(other => other !== member);
  }

  unready(): void {
    for (const member of this.members) member.handling = undefined;
  }

  /** The game as it will be played, with each seat's handling. */
  settle(): Choice {
    const handlings = this.lineup.map(member => member?.handling);
    return {...this.choice, options: withHandling(this.choice, handlings)};
  }

  describe(to: Member, phase: Phase, lineup: Lineup): RoomMessage {
    const {code, choice, maker} = this;
    const seatOf = (member?: Member): number | null =>
      member && lineup.includes(member) ? lineup.indexOf(member) : null;
    const seats = choice.mode.seats(choice.options).map((who, i): RoomSeat => {
      if (who !== 'human') return {kind: 'computer', strength: who};
      const member = this.members.find(each => each === lineup[i]);
      return member?.describe(phase) ?? {kind: 'empty'};
    });
    return {
      type: 'room',
      code,
      maker: seatOf(maker),
      choice: named(choice),
      seats,
      seat: seatOf(to),
      watchers: this.watchers.filter(({peer}) => peer).length,
      phase,
      ...(to.nameTrouble && {nameTrouble: to.nameTrouble}),
    };
  }
}
