import type {ControlScheme} from '../../games/core/controls.ts';
import type {Abilities} from '../abilities.ts';
import type {Environment} from '../ports.ts';
import {KEY_CAPTIONS} from '../settings/profile.ts';
import type {Settings} from '../settings/settings.ts';
import type {Translate} from '../texts/catalogue.ts';
import {type ButtonFace, DEVICE_BUTTONS, type Hint} from '../view.ts';
import {
  APP_SCHEME,
  type AppControl,
  type Binding,
  bindingsOf,
  caseBindings,
} from './bindings.ts';
import {BUTTON_KEYS, isPadKey, plainCaption} from './keys.ts';

/** Says which keys do what, as they are bound and as they are printed. */
export class KeyHints {
  constructor(
    private readonly t: Translate,
    private readonly settings: Settings,
    private readonly can: Abilities,
    private readonly environment: Readonly<Environment>,
  ) {}

  caption(key: string): string {
    if (key === 'Space') return this.t('key.space');
    return (
      this.settings.get(KEY_CAPTIONS)[key]?.toUpperCase() ?? plainCaption(key)
    );
  }

  /** A row's value for a list of keys: those that this front end can hear. */
  listed(all: readonly string[]): {value: string; keys?: string[]} {
    const keys = all
      .filter(key => this.canHear(key))
      .map(key => this.caption(key));
    if (keys.length === 0) return {value: this.t('keys.none')};
    return {value: keys.join(' '), keys};
  }

  /** A hint that cannot be clicked; `label` is a key in the texts. */
  unclickable(label: string, ...keys: string[]): Hint {
    return {keys: this.captions(keys), label: this.t(label)};
  }

  /** A hint for keys that cannot be rebound. */
  fixed(label: string, ...keys: string[]): Hint {
    const hint = this.unclickable(label, ...keys);
    return keys.length === 1 ? {...hint, key: keys[0]} : hint;
  }

  quit(): Hint[] {
    return this.can.quitKeys ? [this.fixed('hint.quit', 'KeyQ')] : [];
  }

  app(name: AppControl, label = `control.${name}`): Hint[] {
    const keys = this.keyboardKeys(this.appBinding(name), 1);
    return keys.length > 0 ? [this.fixed(label, ...keys)] : [];
  }

  /** `seats` are those of the scheme's players. */
  game(scheme: ControlScheme, seats: readonly number[]): Hint[] {
    return bindingsOf(this.settings, scheme)
      .map(binding => ({
        keys: this.captions(this.keyboardKeys(binding, 2)),
        label: this.t(`control.${binding.control.name}`),
        ...(scheme.players.length > 1 && {player: seats[binding.player]}),
      }))
      .filter(({keys}) => keys !== '');
  }

  /** The case's buttons: each works a control, or else the menus. */
  buttons(scheme: ControlScheme): ButtonFace[] {
    return this.settings.cached(this.buttonFaces, scheme);
  }

  private readonly buttonFaces = (
    settings: Settings,
    scheme: ControlScheme,
  ): ButtonFace[] => {
    const {t} = this;
    const bindings = caseBindings(settings, scheme);
    const usual: Record<string, string> = {
      ...Object.fromEntries(
        Object.entries(BUTTON_KEYS).map(([name, [key]]) => [name, key]),
      ),
      start: 'Enter',
      menu: 'Escape',
      pause: this.keyboardKeys(this.appBinding('pause'), 1)[0] ?? '',
    };
    return DEVICE_BUTTONS.map(name => {
      const binding = bindings[name];
      if (!binding && !(name in usual)) return {name, label: '', keys: ''};
      const keys = binding
        ? this.keyboardKeys(binding, Infinity)
        : [usual[name]];
      const key = keys.includes(usual[name]) ? usual[name] : (keys[0] ?? '');
      const lacksGesture = binding && !binding.control.gesture;
      const isTwin = name !== 'action' && binding === bindings.action;
      return {
        name,
        label: t(
          binding ? `control.${binding.control.name}` : `button.${name}`,
        ),
        keys: this.caption(key),
        ...(name === 'pause' && {onGlass: 'pause'}),
        ...(lacksGesture && !isTwin && {onGlass: 'label'}),
      };
    });
  };

  private captions(keys: readonly string[]): string {
    return keys.map(key => this.caption(key)).join(' ');
  }

  private appBinding(name: AppControl): Binding {
    const bindings = bindingsOf(this.settings, APP_SCHEME);
    return bindings.find(({control}) => control.name === name)!;
  }

  private keyboardKeys({keys}: Binding, most: number): string[] {
    return keys
      .filter(key => !isPadKey(key) && this.canHear(key))
      .filter(key => key !== 'ShiftRight' || !keys.includes('ShiftLeft'))
      .slice(0, most);
  }

  private canHear(key: string): boolean {
    if (isPadKey(key)) return this.environment.hasGamepad;
    return this.can.modifierKeys || !/^(Shift|Control|Alt)/.test(key);
  }
}
