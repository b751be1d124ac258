import {outcomeOf, standingsOf} from '../../games/core/replay.ts';
import {formatReplay} from '../../games/core/replay_writer.ts';
import type {PlayedSeat, RatingNews} from '../ratings.ts';
import type {Lineup} from '../rooms/lobby.ts';
import type {Member, RoomContext} from '../rooms/member.ts';
import {BEATS_IN_SILENCE} from '../rooms/messages.ts';
import type {HostedMatch} from './hosted_match.ts';
import {placesOf} from './places.ts';

function whyUnrated(own: Member, lineup: Lineup): RatingNews | undefined {
  const rivals = lineup.filter(each => each && each !== own);
  const alike = rivals.filter(each => each?.isProgram === own.isProgram);
  if (alike.length === 0) return rivals.length > 0 ? 'mixed' : 'computer';
  if (!own.name) return own.nameTrouble ?? 'nameless';
  return alike.some(each => each?.name) ? undefined : 'guests';
}

function playedSeat(member: Member | undefined, place: number): PlayedSeat {
  if (!member) return {name: '', ranking: 'computer', place};
  const {name, secretHash, isProgram} = member;
  return {name, secretHash, ranking: isProgram ? 'programs' : 'people', place};
}

/** Decides whether a match counts, hands it over, and knows each seat's rating. */
export class Referee {
  /** By seat, from the match's end on. */
  ratings: readonly RatingNews[] = [];
  private isVoid = false;
  private lookedAt: number;

  constructor(
    private readonly context: RoomContext,
    private readonly match: HostedMatch,
    private readonly lineup: Lineup,
  ) {
    this.lookedAt = context.clock.now();
  }

  /** At each beat: has the server stood still, or lost everybody at once? */
  lookForOutage(): void {
    const {clock, limits} = this.context;
    const beat = limits.silence / BEATS_IN_SILENCE;
    const people = this.lineup.flatMap((each, seat) =>
      each && !this.match.sides[seat].hasLeft ? each : [],
    );
    // Snakes that nobody steers end a match before a silence counts as a drop.
    const isCutOff = ({peer, unheardTime}: Member): boolean =>
      this.match.prediction.isOver
        ? !peer || unheardTime >= 2 * beat
        : unheardTime >= limits.silence;
    const times = people.map(({unheardTime}) => unheardTime);
    const isAtOnce = Math.max(...times) - Math.min(...times) <= 2 * beat;
    this.isVoid ||=
      clock.now() - this.lookedAt >= beat + limits.silence ||
      (people.length > 1 && isAtOnce && people.every(isCutOff));
    this.lookedAt = clock.now();
  }

  /** Sets `ratings` at once, and again before it resolves. */
  async report(key: string): Promise<void> {
    const {context, lineup} = this;
    const {prediction} = this.match;
    this.lookForOutage();
    const reasons = lineup.map(each =>
      this.isVoid ? 'outage' : each && whyUnrated(each, lineup),
    );
    this.ratings = reasons.map(reason => reason ?? 'pending');
    if (this.isVoid) return;
    const {sealedScene: scene, crashTimes} = prediction;
    const recording = prediction.recording();
    const places = placesOf(scene, recording.inputs, crashTimes);
    const changes = await context.registry.addMatch({
      key,
      mode: recording.mode.id,
      date: context.clock.date(),
      seats: lineup.map((each, seat) => playedSeat(each, places[seat])),
      replay: formatReplay({
        ...recording,
        claim: outcomeOf(scene),
        standings: standingsOf(scene),
      }),
    });
    this.ratings = reasons.map(
      (reason, seat) => changes[seat] ?? reason ?? 'unrated',
    );
  }
}
