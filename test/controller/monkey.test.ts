/** @fileoverview Seeded random play: nothing throws, and nothing is spoilt. */

import {type Command, PAGES} from '../../src/controller/commands.ts';
import {replayOf} from '../../src/controller/records/stored_games.ts';
import {randomBelow, seededRandom} from '../../src/games/core/random.ts';
import {verify} from '../../src/games/core/replay.ts';
import {formatReplay} from '../../src/games/core/replay_writer.ts';
import {MODES} from '../../src/games/modes.ts';
import {parseReplay} from '../../src/games/replay_file.ts';
import {open} from '../node/storage/support.ts';
import {App} from './support.ts';

/** For a longer hunt: `MONKEY_SEEDS=20 npm run jest -- monkey`. */
const SEEDS = Number(process.env.MONKEY_SEEDS ?? 1);
const STEPS = 120;

const KINDS = ['desktop', 'terminal'] as const;
const GAME_KEYS = [
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'ShiftLeft'],
  ...['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyZ', 'KeyX', 'KeyC'],
  ...['Pad1:Left', 'Pad2:Down', 'Pad1:A', 'Button:right', 'Button:action'],
];
const OTHER_KEYS = [
  ...['Enter', 'Escape', 'KeyP', 'KeyR', 'KeyH', 'KeyG', 'KeyM', 'KeyE'],
  ...['Comma', 'Period', 'Pad1:Start', 'Pad1:B', 'Button:pause', 'Button:menu'],
];

class Monkey {
  /** Every game that was begun. */
  readonly ids: string[] = [];
  app!: App;
  private readonly random;

  /** What it may do, each after its weight. */
  private readonly moves: Array<[number, () => unknown]> = [
    [20, () => this.send({type: 'key', key: this.key(), down: this.flip()})],
    [12, () => this.send({type: 'tap', key: this.key()})],
    [8, () => this.send({type: 'typed', key: this.key()})],
    [20, () => this.app.clock.wait(this.below(400), this.below(3))],
    [2, () => this.app.wait(this.below(5000))],
    [2, () => this.app.clock.freeze(this.below(1000))],
    [8, () => this.workPanel()],
    [5, () => this.send(this.command())],
    [6, () => this.headForPlay()],
    // Until this one comes up, the store's answers are kept waiting.
    [8, () => this.app.settle()],
    [1, () => this.reopen()],
  ];

  constructor(
    private readonly mode: string,
    private kind: (typeof KINDS)[number],
    seed: number,
  ) {
    this.random = seededRandom(seed);
  }

  async run(): Promise<void> {
    this.app = await App.play(this.mode, this.request());
    const moves = this.moves.flatMap(([weight, move]) =>
      Array<typeof move>(weight).fill(move),
    );
    for (let step = 0; step < STEPS; step++) {
      const done = this.pick(moves)();
      if (done instanceof Promise) await done;
      const {display, panel} = this.app.view;
      if (display?.paused && panel?.kind === 'paused')
        expect(this.app.clock.timers).toEqual([]);
    }
    await this.leaveGame();
  }

  /** The moves may have given up every game, and the check needs one. */
  private async leaveGame(): Promise<void> {
    await this.reopen();
    // New game may ask against whom, and whether to give up a saved one.
    for (const id of ['new', 'human', 'new']) {
      if (this.app.panel?.kind === 'question') this.app.wait(1000);
      this.send({type: 'choose', id});
    }
    this.app.skipOpening();
    this.app.wait(3000);
    await this.quit();
  }

  private request() {
    const newId = () => {
      this.ids.push(`game-${this.ids.length}`);
      return this.ids.at(-1);
    };
    const scoreServer = {
      submit: async () => ({state: 'sent'}),
      table: async () => [],
      findPlayer: async () => 'taken',
    };
    const {mode, kind} = this;
    return {mode, kind, seed: this.below(1e6), ports: {newId, scoreServer}};
  }

  private async quit(): Promise<void> {
    expect((await this.app.controller.close()).unsaved).toBeUndefined();
    expect(this.app.clock.timers).toEqual([]);
  }

  private async reopen(): Promise<void> {
    await this.quit();
    this.kind = this.pick(KINDS);
    this.app = await App.open({home: this.app.home, ...this.request()});
  }

  private headForPlay(): void {
    this.send({type: 'focus', focused: true});
    const {display, panel} = this.app.view;
    if (panel?.kind === 'page' || display?.timeline) this.send({type: 'back'});
    else this.app.tap('Enter');
  }

  private workPanel(): void {
    if (!this.app.panel || this.app.rows.length === 0) return;
    const {id} = this.pick<{id: string}>(this.app.rows);
    this.send(
      this.pick<Command>([
        {type: 'choose', id},
        {type: 'choose', id},
        {type: 'point', id},
        {type: 'adjust', id, by: this.flip() ? 1 : -1},
        {type: 'write', id, text: this.pick(['', 'Ann', 'a b', '\n'])},
      ]),
    );
  }

  private command(): Command {
    const file = this.app.exported.at(-1)?.text ?? '';
    return this.pick<Command>([
      {type: 'back'},
      {type: 'dismiss'},
      {type: 'interrupt'},
      {type: 'exportReplay'},
      {type: 'openReplay', bytes: new TextEncoder().encode(file)},
      {type: 'openPage', page: this.pick(PAGES)},
      {type: 'openMode', mode: this.mode},
      {type: 'turn', by: this.flip() ? 1 : -1},
      {type: 'seek', time: this.below(9000) - 1000},
      {type: 'focus', focused: this.flip()},
      {type: 'reducedMotion', reduced: this.flip()},
      {type: 'toggle', setting: 'muted'},
    ]);
  }

  private send(command: Command): void {
    this.app.controller.send(command);
  }

  private key(): string {
    return this.pick(this.below(6) > 0 ? GAME_KEYS : OTHER_KEYS);
  }

  private below(limit: number): number {
    return randomBelow(this.random, limit);
  }

  private flip(): boolean {
    return this.below(2) === 0;
  }

  private pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}

const runs = MODES.flatMap(({id}) => Array<string>(SEEDS).fill(id)).map(
  (mode, seed) => ({mode, kind: KINDS[seed % KINDS.length], seed}),
);

test.each(runs)('$mode on the $kind, seed $seed', async run => {
  // The menu's previews and Watch draw their own seeds.
  jest.spyOn(Math, 'random').mockReturnValue(0.5);
  const monkey = new Monkey(run.mode, run.kind, run.seed);
  await monkey.run();

  const store = open(monkey.app.home);
  const games = await Promise.all(monkey.ids.map(id => store.game(id)));
  const files = games.flatMap(game =>
    game ? formatReplay(replayOf(game)!) : [],
  );
  expect(games.at(-1)).toBeDefined();
  for (const file of files) {
    expect(verify(parseReplay(file)).error).toBeUndefined();
  }
});

afterEach(() => jest.restoreAllMocks());
