import type {Member} from '../rooms/member.ts';
import type {LogMessage} from '../rooms/messages.ts';
import type {HostedMatch} from './hosted_match.ts';

/** Milliseconds that a member may go without hearing of the seal. */
const LONGEST_QUIET = 200;

interface Told {
  /** How many entries of the log they have. */
  entries: number;
  /** The game time at which they last heard. */
  time: number;
}

/**
 * Tells each member the part of a match's log that they lack. Messages are most
 * of a server's work, so what can wait goes along with the next one.
 */
export class Relay {
  private readonly told = new WeakMap<Member, Told>();

  constructor(
    private readonly match: HostedMatch,
    private readonly members: () => readonly Member[],
  ) {}

  /** The whole log, for one who comes to the match. */
  begin(member: Member, now: number): LogMessage {
    this.told.delete(member);
    return this.news(member, now);
  }

  tellAll(now: number, except?: Member): void {
    for (const member of this.members()) {
      if (member !== except) member.peer?.send(this.news(member, now));
    }
  }

  /** Tells those who have heard nothing for too long. */
  tellOverdue(now: number): void {
    for (const member of this.members()) {
      const quiet = now - (this.told.get(member)?.time ?? -Infinity);
      if (quiet >= LONGEST_QUIET) member.peer?.send(this.news(member, now));
    }
  }

  private news(member: Member, time: number): LogMessage {
    const told = this.told.get(member) ?? {entries: 0, time};
    const news = this.match.log(told.entries);
    told.entries = this.match.length;
    told.time = time;
    this.told.set(member, told);
    return news;
  }
}
