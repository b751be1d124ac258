import {MatchRunner} from '../match/match_runner.ts';
import {placeFor} from './admission.ts';
import type {DisconnectReason, Phase} from './contract.ts';
import type {Lobby} from './lobby.ts';
import {Member, type Peer, type RoomContext} from './member.ts';
import {
  BEATS_IN_SILENCE,
  type CheckedRequest,
  type ClientMessage,
  readClientMessage,
} from './messages.ts';
import {unanswered} from './quick_wait.ts';

/** A name's check costs the database more than an input costs the room. */
const ACTS_IN_RENAME = 10;

function actsIn(message: ClientMessage): number {
  if (message.type === 'inputs') return Math.max(1, message.inputs.length);
  return message.type === 'rename' ? ACTS_IN_RENAME : 1;
}

export interface RoomListener {
  /** Someone has come or gone, or a match has begun or ended. */
  changed(): void;
  closed(): void;
}

/** The server's side of a room, whatever carries its messages. */
export class HostedRoom {
  /** The match that is on, or else the last one. */
  runner?: MatchRunner;
  /** Those who have been told of that match. */
  private audience = new WeakSet<Member>();
  private isDraining = false;
  private isClosed = false;
  private activeAt: number;
  private stopBeating: () => void = () => {};

  constructor(
    private readonly context: RoomContext,
    readonly lobby: Lobby,
    private readonly listener: RoomListener,
  ) {
    this.activeAt = context.clock.now();
    this.beat();
  }

  get phase(): Phase {
    if (!this.runner) return 'waiting';
    return this.runner.isOver ? 'over' : 'playing';
  }

  /** `visitor` is the same for all who come from one address. */
  admit(peer: Peer, request: CheckedRequest, visitor = ''): void {
    const {context, lobby, phase, runner} = this;
    const member = this.isClosed
      ? ({type: 'refused', why: 'wrongCode'} as const)
      : placeFor({context, lobby, phase}, request, visitor);
    if (!(member instanceof Member)) {
      peer.send(member);
      return peer.close();
    }
    if (request.type !== 'return' && phase !== 'playing') {
      this.activeAt = context.clock.now();
    }
    // A page that was loaded again knows nothing of the keys that were down.
    if (member.peer) runner?.releaseAll(member);
    member.connect(peer, lobby.code);
    // One who was cut off as their match ended has yet to hear how it did.
    if (phase === 'playing' || this.audience.has(member))
      this.introduce(member);
    this.update();
  }

  /** Takes anything at all. What breaks a rule or a limit expels its sender. */
  receive(peer: Peer, data: unknown): void {
    const member = this.memberAt(peer);
    if (!member) return;
    const message = readClientMessage(data);
    try {
      if (message && member.spend(actsIn(message))) {
        return this.obey(member, message);
      }
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
    this.remove(member, 'expelled');
  }

  /** A connection has ended. Its member keeps their place for a while. */
  drop(peer: Peer): void {
    const member = this.memberAt(peer);
    if (!member) return;
    member.disconnect();
    this.runner?.releaseAll(member);
    this.update();
  }

  /** Closes as soon as no match is on, and the last one's ratings are told. */
  drain(): void {
    this.isDraining = true;
    this.update();
  }

  close(why: DisconnectReason): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.stopBeating();
    this.runner?.stop();
    for (const member of this.lobby.members) member.dismiss(why);
    this.listener.closed();
  }

  /** Sends the player of a quick match's room away, to ask for another. */
  requeue(member: Member): void {
    this.remove(member, 'closed');
  }

  private memberAt(peer: Peer): Member | undefined {
    return this.lobby.members.find(member => member.peer === peer);
  }

  private obey(member: Member, message: ClientMessage): void {
    const {context, lobby, runner} = this;
    if (message.type === 'ping') {
      member.delay = message.delay;
      const now = context.clock.now();
      member.peer?.send({type: 'pong', sent: message.sent, now});
    } else if (message.type === 'inputs') {
      const {match, from, inputs} = message;
      if (match === runner?.id) runner.hear(member, from, inputs);
    } else if (message.type === 'leave') {
      this.remove(member, 'closed');
    } else if (this.phase !== 'playing') {
      if (message.type === 'sit') lobby.seat(member);
      if (!member.isPlayer) return;
      this.activeAt = context.clock.now();
      this.arrange(member, message);
      this.update();
    }
  }

  /** What a player may ask between matches. */
  private arrange(member: Member, message: ClientMessage): void {
    const {lobby} = this;
    if (message.type === 'rename') {
      void member.rename(message).then(() => this.update());
    }
    if (message.type === 'choose') lobby.choose(member, message.choice);
    if (message.type === 'ready') lobby.ready(member, message.handling);
    if (message.type === 'unready') member.handling = undefined;
    if (message.type === 'free' && member === lobby.maker) {
      const other = lobby.lineup[message.seat];
      if (other && !other.peer) this.remove(other, 'late');
    }
  }

  private remove(member: Member, why: DisconnectReason): void {
    const {lobby} = this;
    lobby.remove(member);
    member.dismiss(why);
    this.runner?.forfeit(member);
    if (lobby.players.length > 0) return this.update();
    this.runner?.abandon();
    this.close('closed');
  }

  private update(): void {
    if (this.isClosed) return;
    if (this.phase !== 'playing') {
      const isRating = this.runner?.referee.ratings.includes('pending');
      if (this.isDraining && !isRating) return this.close('shuttingDown');
      if (this.lobby.isReady && !this.isDraining) this.begin();
      const wait = unanswered(this.lobby, this.runner?.lineup);
      if (wait?.secondsLeft === 0) return this.requeue(wait.asker);
    }
    this.tell();
    this.listener.changed();
  }

  private begin(): void {
    const {context, lobby} = this;
    const setup = {...lobby.settle(), seed: context.newSeed()};
    this.runner = new MatchRunner(context, setup, lobby.lineup, {
      members: () => lobby.members,
      ended: () => {
        this.activeAt = context.clock.now();
        this.update();
      },
    });
    this.audience = new WeakSet();
    lobby.unready();
    for (const each of lobby.members) this.introduce(each);
  }

  private introduce(member: Member): void {
    this.audience.add(member);
    this.runner!.introduce(member);
  }

  private tell(): void {
    const {lobby, phase, runner} = this;
    const {lineup} = runner && phase === 'playing' ? runner : lobby;
    const wait = unanswered(lobby, runner?.lineup);
    for (const member of lobby.members) {
      member.peer?.send({
        ...lobby.describe(member, phase, lineup),
        ...(wait && {secondsToAnswer: wait.secondsLeft}),
      });
    }
  }

  /** Looks for what is overdue, and shows everyone that the server lives. */
  private beat(): void {
    const {clock, limits} = this.context;
    this.stopBeating = clock.after(limits.silence / BEATS_IN_SILENCE, () => {
      this.beat();
      if (this.phase === 'playing') this.runner!.referee.lookForOutage();
      for (const member of this.lobby.members) this.check(member);
      if (clock.now() - this.activeAt >= this.patience) this.close('closed');
      else this.update();
    });
  }

  /** One who forfeits by being away keeps their seat, and so learns of it. */
  private check(member: Member): void {
    const {silence, awayTime, seatTime} = this.context.limits;
    const {peer, isPlayer, quietTime} = member;
    if (peer) {
      if (quietTime >= silence) this.drop(peer);
    } else if (quietTime >= (isPlayer ? seatTime : awayTime)) {
      this.remove(member, 'late');
    } else if (quietTime >= awayTime) this.runner?.forfeit(member);
  }

  private get patience(): number {
    const {matchTime, idleTime, timeToArrive} = this.context.limits;
    if (this.phase === 'playing') return matchTime;
    return this.lobby.players.length > 0 ? idleTime : timeToArrive;
  }
}
