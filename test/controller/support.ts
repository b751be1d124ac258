import {setImmediate} from 'node:timers/promises';

import {DESKTOP, PAGE, TERMINAL} from '../../src/controller/abilities.ts';
import {Controller} from '../../src/controller/controller.ts';
import {Cell} from '../../src/games/index.ts';
import {open, scratch} from '../node/storage/support.ts';
import {afterTest} from '../support/clean_up.ts';
import {autopilotGame, keystrokesOf} from '../support/ghost_writer.ts';

/** A clock that only the test moves. */
export class TestClock {
  time = 0;
  timers = [];

  now = () => this.time;
  date = () => Date.UTC(2026, 0, 15, 12) + Math.floor(this.time);

  after(delay, callback) {
    const timer = {due: this.time + delay, callback};
    this.timers.push(timer);
    return () => (this.timers = this.timers.filter(other => other !== timer));
  }

  /** `lateness` is how long after its time each timer fires. */
  wait(milliseconds, lateness = 0) {
    const end = this.time + milliseconds;
    for (;;) {
      const [next] = this.timers.sort((a, b) => a.due - b.due);
      if (!next || next.due + lateness > end) break;
      this.timers.shift();
      this.time = Math.max(this.time, next.due + lateness);
      next.callback();
    }
    this.time = end;
  }

  /** Time passes with the program frozen. */
  freeze(milliseconds) {
    this.time += milliseconds;
  }
}

let lastId = 0;

/** The real controller on a real database, as a player would work it. */
export class App {
  clock = new TestClock();
  exits = 0;
  exported = [];
  changes = [];
  controller;
  store;
  home;

  static async open({
    home = scratch(),
    kind = 'desktop',
    locales = ['en-GB'],
    ports = {},
    frontEnd = {},
    ...launch
  } = {}) {
    const app = new App();
    app.home = home;
    app.store = open(home);
    app.controller = await Controller.start(
      {
        clock: app.clock,
        store: app.store,
        newId: () => `game-${++lastId}`,
        scoreServer: {findPlayer: async () => 'unreachable'},
        frontEnd: {
          can: {desktop: DESKTOP, terminal: TERMINAL, page: PAGE}[kind],
          locales,
          exit: () => app.exits++,
          exportReplay: async (name, text) => {
            app.exported.push({name, text});
            return `/replays/${name}`;
          },
          ...frontEnd,
        },
        ...ports,
      },
      {seed: 1, ...launch},
    );
    app.controller.subscribe(changed => app.changes.push(changed));
    afterTest(() => app.controller.close());
    await app.settle();
    return app;
  }

  /** Opens the app and starts a game, skipping its opening. */
  static async play(mode, request = {}) {
    const app = await App.open({mode, ...request});
    app.tap('Enter');
    if (app.panel?.kind === 'question') app.tap('Enter');
    app.skipOpening();
    return app;
  }

  get view() {
    return this.controller.view;
  }

  get panel() {
    return this.view.panel;
  }

  get rows() {
    return this.panel.sections.flatMap(({rows}) => rows);
  }

  get labels() {
    return this.rows.map(({label}) => label);
  }

  get sounds() {
    return this.changes.flatMap(({sounds}) => sounds?.kinds ?? []);
  }

  get hints() {
    return this.view.hints.map(({keys, label}) => `${keys}: ${label}`);
  }

  get picture() {
    return this.view.display.fields[0].grid.cells.join('');
  }

  get head() {
    const {cells, width} = this.view.display.fields[0].grid;
    const at = cells.indexOf(Cell.Head);
    return {x: at % width, y: Math.floor(at / width)};
  }

  /** Cuts short a new game's countdown, or its wait for a key. */
  skipOpening() {
    const {countdown, headline} = this.view.display;
    if (countdown || headline) this.tap('Enter');
  }

  row(label) {
    const row = this.rows.find(row => row.label === label);
    if (!row) throw new Error(`No "${label}" among ${this.labels.join(', ')}`);
    return row;
  }

  section(heading) {
    return this.panel.sections.find(section => section.heading === heading);
  }

  figure(name) {
    return this.view.display.readouts.find(each => each.name === name)?.value;
  }

  send(type, fields = {}) {
    this.controller.send({type, ...fields});
  }

  down(key) {
    this.send('key', {key, down: true});
  }

  up(key) {
    this.send('key', {key, down: false});
  }

  tap(...keys) {
    for (const key of keys) this.send('tap', {key});
  }

  wait(milliseconds) {
    this.clock.wait(milliseconds);
  }

  /** Clicks each of these rows in turn, once it can be clicked. In the menu, it looks under More too. */
  async choose(...labels) {
    for (const label of labels) {
      const isUnderMore =
        this.panel.kind === 'menu' && !this.labels.includes(label);
      if (isUnderMore) this.send('choose', {id: 'more'});
      const {id, kind, locked} = this.row(label);
      if (kind === 'button' && locked) this.wait(1000);
      this.send('choose', {id});
      await this.settle();
    }
  }

  adjust(label, by = 1) {
    this.send('adjust', {id: this.row(label).id, by});
  }

  write(label, text) {
    this.send('write', {id: this.row(label).id, text});
  }

  /** Lets the database answer, and the answers be acted on. */
  async settle() {
    for (let round = 0; round < 3; round++) {
      await this.controller.settled();
      await setImmediate();
    }
  }

  /** From a game's start, presses the keys that the autopilot would. */
  playWell(mode, request) {
    const play = autopilotGame(mode, request);
    this.skipOpening();
    const start = this.clock.time;
    for (const {time, key, down} of keystrokesOf(play)) {
      this.wait(start + time - this.clock.time);
      this.send('key', {key, down});
    }
    this.wait(start + play.time - this.clock.time);
    return play.view().players[0];
  }

  /** Touches nothing until the game has ended and its dialog can be used. */
  async runOut() {
    if (!this.panel) this.skipOpening();
    while (!this.panel) this.wait(1000);
    this.wait(1000);
    await this.settle();
  }

  /** Quits, and opens the app again on the same data. */
  async reopen(request = {}) {
    await this.controller.close();
    return App.open({home: this.home, ...request});
  }
}
