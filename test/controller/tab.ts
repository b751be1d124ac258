/** @fileoverview A browser's tab on a virtual server. It can sleep, and be loaded again. */

import {onlineClient} from '../../src/online/rooms/online_client.ts';
import {RoomClient} from '../../src/online/rooms/room_client.ts';
import {scratch} from '../node/storage/support.ts';
import {Path} from '../support/virtual_room.ts';
import type {VirtualServer} from '../support/virtual_server.ts';
import {App} from './support.ts';

export class Tab {
  app!: App;
  path!: Path;
  /** The last that it has entered. */
  room?: RoomClient;
  /** It stands for the address bar too. */
  ticket;
  private page = {wakesAt: 0};

  constructor(
    private readonly server: VirtualServer,
    readonly nickname: string,
    private readonly home = scratch(),
  ) {}

  get lines(): string {
    return this.app.panel.lines.join(' ');
  }

  get remark() {
    return this.app.view.display.remark;
  }

  get isAsleep() {
    return this.page.wakesAt > this.server.time.now();
  }

  /** Loads the page. Like a browser, it gives the one before no warning. */
  async load(launch = {}) {
    const {server, nickname, home, ticket} = this;
    const {time} = server;
    this.vanish();
    const page = (this.page = {wakesAt: 0});
    const path = (this.path = new Path(time, server.route, {roundTrip: 40}));
    const clock = {
      now: () => time.now(),
      date: () => time.date(),
      after(delay, callback) {
        const fire = () => {
          if (page.wakesAt <= time.now()) callback();
          else cancel = time.after(page.wakesAt - time.now(), fire);
        };
        let cancel = time.after(delay, fire);
        return () => cancel();
      },
    };
    const enter = (_, request) =>
      new Promise(resolve =>
        RoomClient.enter(clock, path.openSocket(), request, answer => {
          if (typeof answer !== 'string') this.room = answer;
          resolve(answer);
        }),
      );
    const tickets = {
      recall: code => (this.ticket?.code === code ? this.ticket : undefined),
      keep: kept => page === this.page && (this.ticket = kept),
    };
    this.room = undefined;
    this.app = await App.open({
      kind: 'page',
      mode: 'snake-duel',
      server: 'http://school.test',
      room: ticket?.code,
      watch: ticket?.as === 'watcher',
      home,
      nickname,
      ports: {clock, online: onlineClient(clock, enter)},
      frontEnd: {tickets},
      ...launch,
    });
    await this.wait(300);
    return this;
  }

  /** Another tab of the same browser, with a copy of this one's ticket. */
  duplicate(isBorrowed = false) {
    const tab = new Tab(this.server, this.nickname, this.home);
    tab.ticket = {...this.ticket, isBorrowed};
    return tab.load();
  }

  /** The page is closed, with no word to the room. */
  vanish() {
    this.page.wakesAt = Infinity;
    this.path?.cut(Infinity);
  }

  /** Its timers stop, and its connection dies without a sign. */
  sleep(span: number) {
    this.page.wakesAt = this.server.time.now() + span;
    this.path.cut(span, true);
  }

  async choose(...labels: string[]) {
    for (const label of labels) {
      await this.app.choose(label);
      await this.wait(300);
    }
  }

  async wait(span: number) {
    // A name's secret is stored before it is sent, and the store is on a real disk.
    await this.app.settle();
    await this.server.run(span);
    await this.app.settle();
  }

  /** Waits for the result of the match that is on. */
  async finish() {
    for (let i = 0; i < 120 && !this.app.panel; i++) await this.wait(1000);
  }

  async history() {
    const board = {mode: 'tetris-versus', variant: '', metric: 'points'};
    const {recent} = await this.app.store.history(board);
    return recent.map(({status}) => status);
  }
}
