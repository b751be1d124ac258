import type {Mode} from '../games/core/mode.ts';
import {freshSeed, nextSeed} from '../games/core/random.ts';
import {MODES} from '../games/modes.ts';
import {KeyHints} from './input/key_hints.ts';
import {Notices} from './notices.ts';
import type {Ports} from './ports/ports.ts';
import {Deliveries} from './records/deliveries.ts';
import {Outbox} from './records/outbox.ts';
import {Shelf} from './records/shelf.ts';
import {Stack} from './screens/stack.ts';
import {LAST_MODE} from './settings/profile.ts';
import {preference, Settings} from './settings/settings.ts';
import {chooseLanguage, type Translate, translator} from './texts/catalogue.ts';
import type {Sound, View} from './view.ts';

/** What all the screens of one run share. */
export class Context {
  readonly screens = new Stack();
  /** Every key and button that is down. */
  readonly keysDown = new Set<string>();
  readonly settings: Settings;
  readonly shelf: Shelf;
  readonly outbox: Outbox;
  readonly deliveries = new Deliveries(this);
  readonly notices: Notices;
  readonly keys: KeyHints;
  /** The mode that the menu shows. */
  mode: Mode = MODES[0];
  /** The seed of the next new game. */
  seed = freshSeed();
  isFocused = true;
  isMotionReduced = false;
  sounds: View['sounds'] = {serial: 0, kinds: []};
  /** How the latest game went, for the terminal to print on exit. */
  summary: {id: string; lines: readonly string[]} = {id: '', lines: []};
  /** Settles once spectators have heard the last of their games. */
  farewells: Promise<unknown> = Promise.resolve();

  /** `refresh` must follow any change that no command caused. */
  constructor(
    readonly ports: Ports,
    readonly refresh: () => void,
  ) {
    const {clock, store, frontEnd} = ports;
    this.notices = new Notices(clock);
    this.shelf = new Shelf(store);
    this.settings = new Settings(store, name =>
      this.warn(this.t('notice.damagedSetting', {name})),
    );
    this.outbox = new Outbox(ports, this.settings, this.deliveries);
    this.keys = new KeyHints(this.settings, frontEnd, () => this.t);
  }

  get t(): Translate {
    return this.settings.derive('t', () => {
      const language = this.settings.get(preference('language'));
      const {locales} = this.ports.frontEnd;
      return translator(
        language === 'system' ? chooseLanguage(locales) : language,
      );
    });
  }

  get isDesktop(): boolean {
    return this.ports.frontEnd.kind === 'desktop';
  }

  /** Takes in what other programs have stored. */
  async reload(): Promise<void> {
    const overview = await this.ports.store.overview();
    this.settings.load(overview.settings);
    this.shelf.load(overview);
    this.refresh();
  }

  selectMode(mode: Mode): void {
    if (mode !== this.mode) this.settings.set(LAST_MODE, mode.id);
    this.mode = mode;
  }

  takeSeed(): number {
    const {seed} = this;
    this.seed = nextSeed(seed);
    return seed;
  }

  sound(kinds: readonly Sound[]): void {
    if (kinds.length === 0 || !this.isFocused) return;
    this.sounds = {serial: this.sounds.serial + 1, kinds};
  }

  warn(line: string): void {
    this.ports.log?.('warn', line);
    this.notices.warn(line);
  }

  awaitOnExit(farewell: Promise<void>): void {
    this.farewells = this.farewells.then(() => farewell);
  }
}
