import {freshSeed} from '../games/core/random.ts';
import {MODES} from '../games/modes.ts';
import type {Clock} from '../online/clock.ts';
import type {Coaching} from './coach/coaching.ts';
import type {Launch} from './commands.ts';
import type {Daily} from './daily/types.ts';
import {allSchemes, bindingsOf} from './input/bindings.ts';
import {KeyHints} from './input/key_hints.ts';
import {HeldKeys} from './input/keys.ts';
import {Notices} from './notices.ts';
import type {Environment, Ports} from './ports.ts';
import {DeliveryLog} from './records/delivery_log.ts';
import {GameRepository} from './records/game_repository.ts';
import {Outbox} from './records/outbox.ts';
import {ScreenStack} from './screens/screen.ts';
import type {Session} from './session/session.ts';
import {Selection, unusableOptions} from './settings/mode_options.ts';
import {PREFERENCE_NAMES} from './settings/preferences.ts';
import {LAST_MODE, NICKNAME, SERVER} from './settings/profile.ts';
import {preference, type Setting, Settings} from './settings/settings.ts';
import {Sounds} from './sounds.ts';
import type {Overview} from './store/types.ts';
import {chooseLanguage, type Translate} from './texts/catalogue.ts';
import {loadLanguage, translatorFollowing} from './texts/languages.ts';

const LANGUAGE = preference('language');
const COUNTED_IN_WINS = MODES.filter(
  mode => mode.insteadOfRecord === 'wins',
).map(({id}) => id);

/** The parts of one run of the program. Every screen is given it. */
export interface App extends Ports {
  readonly t: Translate;
  readonly environment: Environment;
  readonly settings: Settings;
  readonly selection: Selection;
  readonly games: GameRepository;
  readonly outbox: Outbox;
  readonly deliveryLog: DeliveryLog;
  readonly screens: ScreenStack;
  readonly notices: Notices;
  readonly sounds: Sounds;
  readonly heldKeys: HeldKeys;
  readonly keyHints: KeyHints;
  /** The seed of the next new game. */
  seed: number;
  lastSession?: Session;
  /** Present wherever the `coach` is. */
  coaching?: Coaching;
  /** Present once the menu has shown a daily game. */
  daily?: Daily;
  /** No other game may begin while the store is asked for a saved one. */
  isClaiming: boolean;
  /** Settles once spectators and bots have heard the last of their games. */
  closings: Promise<unknown>;
  /** Acts on a promise's value when it comes. The view is then built again. */
  whenDone<T>(promise: Promise<T>, act: (value: T) => void): void;
  /**
   * Acts on the module that an `import()` brings, unless the player has gone to
   * another screen meanwhile. If a page cannot fetch it, they are told so.
   */
  whenLoaded<T>(module: Promise<T>, act: (module: T) => void): void;
  /** Acts once the code that is running has finished; likewise. */
  defer(act?: () => void): void;
  /** Takes in what other programs have stored. */
  reload(): void;
}

/** The same clock, with `afterwards` called after each of its timers. */
function followedBy(clock: Clock, afterwards: () => void): Clock {
  return {
    now: () => clock.now(),
    date: () => clock.date(),
    after: (delay, callback) =>
      clock.after(delay, () => {
        callback();
        afterwards();
      }),
  };
}

/** The stored settings that cannot be used, and so read as their defaults. */
export function damagedSettings(settings: Settings): Array<Setting<unknown>> {
  const keys = allSchemes(settings)
    .flatMap(scheme => bindingsOf(settings, scheme))
    .map(({setting}) => setting);
  const preferences = PREFERENCE_NAMES.map(preference);
  const all = [...preferences, NICKNAME, SERVER, LAST_MODE, ...keys];
  return [
    ...all.filter(setting => settings.isDamaged(setting)),
    ...MODES.flatMap(mode => unusableOptions(settings, mode)),
  ];
}

/**
 * Reads the store, and joins the parts. `refresh` follows every timer and every
 * answer, so that no part need ask for it.
 */
export async function createApp(
  given: Ports,
  language: Launch['language'],
  refresh: () => void,
): Promise<App> {
  const {store, frontEnd, log} = given;
  const ports = {...given, clock: followedBy(given.clock, refresh)};
  const whenDone: App['whenDone'] = (promise, act) =>
    void promise.then(act).then(refresh);
  const defer: App['defer'] = act => whenDone(Promise.resolve(), () => act?.());
  const environment = {
    isFocused: true,
    isMotionReduced: false,
    hasGamepad: false,
    hasKeyboard: true,
    hasTouch: false,
  };
  const settings = new Settings(store);
  const games = new GameRepository(store);
  const notices = new Notices(ports.clock);
  const systemLanguage = chooseLanguage(frontEnd.locales);
  const screens = new ScreenStack();
  const first = await store.overview(COUNTED_IN_WINS);
  games.load(first);
  settings.load(first.settings);
  settings.override(LANGUAGE, language);
  const t = await translatorFollowing(
    () => {
      const chosen = settings.get(LANGUAGE);
      return chosen === 'system' ? systemLanguage : chosen;
    },
    missing => whenFetched(loadLanguage(missing), () => settings.clearCache()),
  );

  let fetches = 0;
  function whenFetched<T>(module: Promise<T>, act: (module: T) => void): void {
    const attempt = ++fetches;
    const fail = (error: unknown): void => {
      log?.('warn', String(error));
      notices.warn(t('notice.notFetched'), () => fetches === attempt);
      frontEnd.seekUpdate?.();
    };
    void module.then(act, fail).then(refresh);
  }

  function load(overview: Overview): void {
    games.load(overview);
    if (settings.load(overview.settings)) repairSettings();
  }

  function repairSettings(): void {
    for (const setting of damagedSettings(settings)) {
      settings.clear(setting);
      const line = t('notice.damagedSetting', {name: setting.name});
      log?.('warn', line);
      notices.warn(line);
    }
  }
  repairSettings();

  const deliveryLog = new DeliveryLog(t, notices, log, defer);
  return {
    ...ports,
    t,
    environment,
    settings,
    selection: new Selection(settings, ports.clock),
    games,
    outbox: new Outbox(ports, settings, deliveryLog),
    deliveryLog,
    screens,
    notices,
    sounds: new Sounds(environment),
    heldKeys: new HeldKeys(),
    keyHints: new KeyHints(t, settings, frontEnd.can, environment),
    seed: freshSeed(),
    isClaiming: false,
    closings: Promise.resolve(),
    whenDone,
    whenLoaded(module, act): void {
      const {top} = screens;
      whenFetched(module, loaded => screens.shows(top) && act(loaded));
    },
    defer,
    reload: () => whenDone(store.overview(COUNTED_IN_WINS), load),
  };
}
