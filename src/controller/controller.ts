import equal from 'fast-deep-equal/es6/index.js';

import {modeNamed} from '../games/modes.ts';
import type {Command} from './commands.ts';
import {Context} from './context.ts';
import {dispatch, launch} from './dispatch.ts';
import {Keyboard} from './input/keyboard.ts';
import type {Launch} from './launch.ts';
import type {Ports} from './ports/ports.ts';
import type {StoreNotice} from './ports/store.ts';
import {present} from './presenter.ts';
import {MenuScreen} from './screens/menu.ts';
import {LAST_MODE} from './settings/profile.ts';
import type {Translate} from './texts/catalogue.ts';
import type {View} from './view.ts';

type Listener = (changed: Partial<View>) => void;

export interface Parting {
  /** How the latest game went, if one was played, and which scores still wait. */
  readonly summary: readonly string[];
  /** Why something did not reach the disk, and what to do; absent if all did. */
  readonly unsaved?: string;
}

/** The whole app behind one door: commands go in, and views come out. */
export class Controller {
  private readonly context: Context;
  private readonly keyboard: Keyboard;
  private readonly listeners = new Set<Listener>();
  private latest?: View;
  private parting?: Promise<Parting>;
  private storeNotice?: StoreNotice;

  private constructor(ports: Ports) {
    this.context = new Context(ports, () => this.refresh());
    this.keyboard = new Keyboard(this.context);
  }

  static async start(ports: Ports, request: Launch): Promise<Controller> {
    const controller = new Controller(ports);
    const {context} = controller;
    await context.reload();
    context.mode = modeNamed(context.settings.get(LAST_MODE));
    context.screens.push(new MenuScreen(context));
    launch(context, request);
    controller.latest = present(context);
    ports.store.onNotice(notice => {
      controller.storeNotice = notice;
      controller.notify(context.t(`store.${notice.kind}`, {path: notice.path}));
    });
    void context.outbox.flush();
    return controller;
  }

  get view(): View {
    return this.latest!;
  }

  get t(): Translate {
    return this.context.t;
  }

  /** The listener hears the parts of the view that change. Returns its undoing. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  send(command: Command): void {
    if (this.parting) return;
    this.context.ports.log?.('debug', describe(command));
    dispatch(this.context, this.keyboard, command);
    this.refresh();
  }

  /** Does what a later launch asks. */
  open(request: Launch): void {
    if (this.parting) return;
    launch(this.context, request);
    this.refresh();
  }

  notify(line: string): void {
    this.context.warn(line);
    this.refresh();
  }

  /** Resolves once every write so far has been tried. */
  async settled(): Promise<void> {
    await this.context.ports.store.overview();
  }

  /** Puts the game away and finishes every write. Commands then do nothing. */
  close(): Promise<Parting> {
    this.parting ??= this.shutDown();
    return this.parting;
  }

  private async shutDown(): Promise<Parting> {
    const {context} = this;
    this.keyboard.letGo();
    context.screens.close();
    const [left] = await Promise.all([
      context.outbox.close(),
      context.farewells,
    ]);
    const {id, lines} = context.summary;
    const summary = [...lines, ...context.deliveries.partingLines(id, left)];
    const isSaved = await context.ports.store.close();
    return isSaved ? {summary} : {summary, unsaved: this.whyUnsaved()};
  }

  private whyUnsaved(): string {
    const notice = this.storeNotice;
    // A lock is the one hindrance that the store does not tell of.
    return notice?.kind === 'newer' || notice?.kind === 'cannotSave'
      ? this.t(`unsaved.${notice.kind}`, {path: notice.path})
      : this.t('unsaved.locked');
  }

  private refresh(): void {
    const before = this.latest;
    if (!before || this.parting) return;
    const parts = Object.entries(present(this.context)).filter(
      ([name, part]) => !equal(part, before[name as keyof View]),
    );
    if (parts.length === 0) return;
    const changed: Partial<View> = Object.fromEntries(parts);
    this.latest = {...before, ...changed};
    for (const listener of this.listeners) listener(changed);
  }
}

function describe(command: Command): string {
  return command.type === 'openReplay' ? command.type : JSON.stringify(command);
}
