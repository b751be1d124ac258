import {type Bot, BotError, type GameStart} from '../../games/bots/bot.ts';
import {BotSeat, type Key, type Watched} from '../../games/bots/seat.ts';
import {isOver} from '../../games/core/scene.ts';

/** Milliseconds. An answer that is void sooner was overtaken, and not slow. */
const SLOW = 50;

/** What a bot's author is told. The lines are English. */
export interface BotReports {
  /** Advice about a bot that plays on. */
  note(name: string, message: string): void;
  fault(name: string, error: BotError): void;
}

export interface LiveOptions extends BotReports {
  readonly pace?: number;
}

/** A bot in one game that goes on while it thinks. No call waits for it. */
export class LiveBot {
  /** Why it can play no more. */
  fault?: BotError;
  isStopped = false;
  readonly player: number;
  private readonly seat: BotSeat;
  private stage: 'starting' | 'started' | 'asked' | 'warm' = 'starting';
  /** Taken at the next `play`, as the game may be paused when it comes. */
  private answer?: {said: unknown};
  /** The game time of the question whose answer has yet to be taken. */
  private askedAt = Infinity;
  private wasSlow = false;

  /** `wake` is called when there is news, and so a reason to call `play`. */
  constructor(
    readonly bot: Bot,
    start: GameStart,
    private readonly options: LiveOptions,
    private readonly wake: () => void,
  ) {
    this.player = start.player;
    this.seat = new BotSeat(start.mode, start.player, {pace: options.pace});
    this.hear(bot.start(start), () => (this.stage = 'started'));
  }

  /** Whether its start or its first answer is awaited, which can take seconds. */
  get isStarting(): boolean {
    const isFirst = this.stage === 'starting' || this.stage === 'asked';
    return isFirst && !this.isOut;
  }

  /** The game time by which `play` must be called again. */
  due(game: Watched): number {
    return this.isIdle ? Infinity : this.seat.due(game);
  }

  /** Presses the keys that are due, and asks the question that is. */
  play(look: () => Watched, press: (key: Key) => void): void {
    if (this.isIdle || look().status !== 'playing') return;
    try {
      this.takeAnswer(look());
    } catch (error) {
      return this.fail(error);
    }
    this.seat.keys(look()).forEach(key => press(key));
    const question = this.seat.ask(look());
    if (!question) return;
    if (this.stage === 'started') this.stage = 'asked';
    this.askedAt = question.time;
    this.hear(this.bot.ask(question), said => {
      this.stage = 'warm';
      this.answer = {said};
    });
  }

  /** Ends its game, and drops any answer that is still to come. */
  stop(game: Watched): Promise<void> {
    // A snake may hit a wall before its bot's deadline shows why.
    if (isOver(game.status) && !this.fault) this.noteIfSlow(game);
    this.isStopped = true;
    return this.bot.end();
  }

  private get isOut(): boolean {
    return this.isStopped || !!this.fault;
  }

  private get isIdle(): boolean {
    return this.stage === 'starting' || this.isOut;
  }

  private takeAnswer(game: Watched): void {
    if (!this.answer) return;
    if (!this.seat.answer(game, this.answer.said)) this.noteIfSlow(game);
    this.answer = undefined;
    this.askedAt = Infinity;
  }

  private noteIfSlow(game: Watched): void {
    const time = game.time - this.askedAt;
    if (time < SLOW || this.wasSlow) return;
    this.wasSlow = true;
    this.options.note(
      this.bot.name,
      `thought for ${time} ms, and the game went on without its move; a live game does not wait`,
    );
  }

  private hear<T>(call: Promise<T>, take: (value: T) => void): void {
    void call
      .then(take, error => this.fail(error))
      .then(() => this.isStopped || this.wake());
  }

  private fail(error: unknown): void {
    if (this.isStopped) return;
    const {bot, options} = this;
    const {message, output} = error as BotError;
    this.fault = new BotError(message, output || bot.output);
    options.fault(bot.name, this.fault);
  }
}
