import {type App, createApp} from './app.ts';
import {type Change, changesBetween, withChanges} from './bridge/changes.ts';
import {buildView} from './build_view.ts';
import type {Command} from './commands.ts';
import {dispatch, launch, pressAnywhere, type Request} from './dispatch.ts';
import {isKeyboardKey, isPadKey} from './input/keys.ts';
import {Touches} from './input/touches.ts';
import {TypedKeys} from './input/typed_keys.ts';
import {coachingOf} from './loaders.ts';
import type {Ports} from './ports.ts';
import {MenuScreen} from './screens/menu.ts';
import type {Screen} from './screens/screen.ts';
import {isIncident, type StoreNotice} from './store/types.ts';
import type {Translate} from './texts/catalogue.ts';
import {summaryLines} from './texts/results.ts';
import type {View} from './view.ts';

/** Hears the parts of the view that are new, and just what differs in them. */
type Listener = (parts: Partial<View>, changes: readonly Change[]) => void;

const POINTER_ACTS = ['choose', 'adjust', 'turn', 'back', 'seek'];

export interface ExitReport {
  /** How the latest game went, if one was played; then the `reminders`. */
  readonly summary: readonly string[];
  /** What no screen has said: scores that still wait, and a last recovery. */
  readonly reminders: readonly string[];
  /** Why something did not reach the disk, and what to do; absent if all did. */
  readonly unsaved?: string;
}

async function shutDown(app: App): Promise<ExitReport> {
  const {t, screens, games, outbox, deliveryLog, store, hosting} = app;
  const notices: StoreNotice[] = [];
  store.onNotice(notice => notices.push(notice));
  const {length: shown} = notices;
  screens.close();
  const [left] = await Promise.all([
    outbox.close(),
    app.closings,
    hosting?.close(),
    app.coach?.close(),
  ]);
  const latest = app.lastSession;
  const isSaved = await store.close();
  const incidents = notices.slice(shown).filter(isIncident);
  const reminders = [
    ...deliveryLog.waitingLines(left),
    ...incidents.map(({kind, path = ''}) => t(`store.${kind}`, {path})),
  ];
  const summary = [
    ...(latest ? summaryLines(t, games, latest) : []),
    ...deliveryLog.exitLines(latest?.id ?? '', left),
    ...reminders,
  ];
  if (isSaved) return {summary, reminders};
  // A lock is the one hindrance that the store does not tell of.
  const {kind = 'locked', path = ''} = notices.at(-1) ?? {};
  const cause = t.has(`unsaved.${kind}`) ? kind : 'locked';
  const unsaved = t(`unsaved.${cause}`, {path});
  return {summary, reminders, unsaved};
}

/** The whole app behind one door: commands go in, and views come out. */
export class Controller {
  view: View;
  private readonly typedKeys: TypedKeys;
  private readonly touches: Touches;
  private readonly listeners = new Set<Listener>();
  private shown?: Screen;
  private closing?: Promise<ExitReport>;

  private constructor(
    private readonly app: App,
    request: Request,
  ) {
    const {clock, screens, store, outbox, t} = app;
    this.typedKeys = new TypedKeys(clock, (key, down) => this.key(key, down));
    this.touches = new Touches(app, (key, down) => this.key(key, down));
    screens.open(new MenuScreen(app));
    launch(app, request);
    this.view = this.update();
    let saving: StoreNotice | undefined;
    store.onNotice(notice => {
      const {kind, path = ''} = notice;
      if (!isIncident(notice)) saving = notice;
      const isTrue = (): boolean => isIncident(notice) || notice === saving;
      this.notify(t(`store.${kind}`, {path}), isTrue);
    });
    void outbox.flush();
  }

  static async start(ports: Ports, request: Request): Promise<Controller> {
    let refresh = (): void => {};
    const app = await createApp(ports, request.language, () => refresh());
    app.coaching = ports.coach && coachingOf(app);
    const controller = new Controller(app, request);
    refresh = (): void => controller.refresh();
    return controller;
  }

  get t(): Translate {
    return this.app.t;
  }

  /** How many screens lie over the menu. */
  get depth(): number {
    return this.app.screens.depth;
  }

  /** Whether a game or a replay is open, even under other screens. */
  get hasGame(): boolean {
    return this.app.screens.hasGame;
  }

  /** Returns a function that unsubscribes. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  send(command: Command): void {
    if (this.closing) return;
    const {screens, notices, log} = this.app;
    // A file is long, and a typed text may be a player card.
    log?.(
      'debug',
      JSON.stringify({...command, bytes: undefined, text: undefined}),
    );
    if (command.type === 'key') {
      this.app.environment.hasKeyboard ||= isKeyboardKey(command.key);
      this.key(command.key, command.down);
    } else if (command.type === 'tap') {
      this.key(command.key, true);
      this.key(command.key, false);
    } else if (command.type === 'typed') {
      const {key} = command;
      this.typedKeys.type(key, screens.top.whenHeld?.(key) ?? 'nothing');
    } else if (command.type === 'touch') {
      this.touches.hear(command);
    } else {
      if (POINTER_ACTS.includes(command.type)) notices.acted('pointer');
      dispatch(this.app, command, () => this.interrupt());
    }
    this.refresh();
  }

  /** Does what a later launch asks. */
  open(request: Request): void {
    if (this.closing) return;
    launch(this.app, request);
    this.refresh();
  }

  notify(line: string, isTrue?: () => boolean): void {
    this.app.log?.('warn', line);
    this.app.notices.warn(line, isTrue);
    this.refresh();
  }

  /** Resolves once every write so far has been tried. */
  async settled(): Promise<void> {
    await this.app.store.overview();
  }

  /** Puts the game away and finishes every write. Commands then do nothing. */
  close(): Promise<ExitReport> {
    this.typedKeys.forget();
    this.closing ??= shutDown(this.app);
    return this.closing;
  }

  private key(key: string, down: boolean): void {
    const {screens, notices, heldKeys, environment} = this.app;
    if (!down) {
      if (heldKeys.release(key)) screens.top.release?.();
    } else if (environment.isFocused || !isPadKey(key)) {
      const isRepeat = !heldKeys.press(key);
      if (!isRepeat) notices.acted('key');
      if (!isRepeat && screens.top.form?.stopEditing()) return;
      const isUsed = screens.top.press({key, isRepeat});
      if (!isUsed && !isRepeat) pressAnywhere(this.app, key);
    }
  }

  private interrupt(): void {
    this.typedKeys.forget();
    this.touches.forget();
    this.app.heldKeys.clear();
    this.app.screens.top.interrupt?.();
  }

  private update(): View {
    const {screens, notices} = this.app;
    screens.top.update?.();
    notices.update(screens.top !== this.shown);
    this.shown = screens.top;
    return buildView(this.app);
  }

  private refresh(): void {
    if (this.closing) return;
    const changes = Object.entries(this.update()).flatMap(([name, part]) =>
      changesBetween(this.view[name as keyof View], part, [name]),
    );
    if (changes.length === 0) return;
    this.view = withChanges(this.view, changes);
    const parts = Object.fromEntries(
      changes.map(([[name]]) => [name, this.view[name as keyof View]]),
    );
    for (const listener of this.listeners) listener(parts, changes);
  }
}
