import type {Clock} from '../online/clock.ts';

/** Milliseconds for which a warning outlasts the player's acts, so that it is read. */
const READING_TIME = 5000;
/** And a reply their taps: the one that leaves a text box must not end its error. */
const TAP_TIME = 500;

interface Warning {
  readonly line: string;
  isTrue(): boolean;
}

/** What the player must be told, one line at a time, and the newest first. */
export class Notices {
  private warnings: Warning[] = [];
  private answer?: string;
  private shownAt = 0;

  constructor(private readonly clock: Clock) {}

  get current(): string | null {
    return this.answer ?? this.warnings.at(-1)?.line ?? null;
  }

  /** Something that happened unasked. It stays until it is read, or untrue. */
  warn(line: string, isTrue = (): boolean => true): void {
    const others = this.warnings.filter(other => other.line !== line);
    this.warnings = [...others, {line, isTrue}];
    this.show(undefined);
  }

  /** The outcome of what the player has just done. It goes as they go on. */
  reply(line: string): void {
    this.show(line);
  }

  /** Ends what is no longer true, and a reply that was about another screen. */
  update(isNewScreen: boolean): void {
    if (isNewScreen && this.answer !== undefined) this.acted('pointer');
    this.warnings = this.warnings.filter(({isTrue}) => isTrue());
  }

  acted(by: 'key' | 'pointer'): void {
    const replyTime = by === 'key' ? 0 : TAP_TIME;
    const time = this.answer === undefined ? READING_TIME : replyTime;
    if (this.clock.now() >= this.shownAt + time) this.dismiss();
  }

  dismiss(): void {
    if (this.answer === undefined) this.warnings.pop();
    this.show(undefined);
  }

  private show(answer: string | undefined): void {
    this.answer = answer;
    this.shownAt = this.clock.now();
  }
}
