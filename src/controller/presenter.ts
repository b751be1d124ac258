/** @fileoverview Puts the top screen and all that surrounds it into a view. */

import type {ControlScheme} from '../games/core/controls.ts';
import type {Context} from './context.ts';
import {appControl, bindingsOf, gameBinding, twinOf} from './input/bindings.ts';
import {intentOf} from './input/keys.ts';
import {preference, type Settings} from './settings/settings.ts';
import {
  CAPTIONS,
  DEVICE_BUTTONS,
  type DeviceButton,
  type View,
} from './view.ts';

function surroundings({t, settings}: Context): Pick<View, 'look' | 'captions'> {
  const captions = CAPTIONS.map(name => [name, t(`caption.${name}`)]);
  return {
    look: {
      language: t.language,
      theme: settings.get(preference('theme')),
      caseColour: settings.get(preference('caseColour')),
      layout: settings.get(preference('layout')),
      fullScreen: settings.get(preference('fullScreen')),
      powerOn: settings.get(preference('powerOn')),
      volume: settings.get(preference('volume')),
      muted: settings.get(preference('muted')),
    },
    captions: Object.fromEntries(captions),
  };
}

/** Whether a key does what a button on the case does. */
function sinks(
  settings: Settings,
  scheme: ControlScheme | undefined,
  key: string,
  button: DeviceButton,
): boolean {
  if (key.startsWith('Button:')) return key === `Button:${button}`;
  const binding = scheme && gameBinding(settings, scheme, key);
  if (binding) return binding === twinOf(bindingsOf(settings, scheme), button);
  if (appControl(settings, key) === 'pause') return button === 'pause';
  const intent = intentOf(key);
  if (intent === 'enter') return button === 'start';
  return button === (intent === 'back' ? 'menu' : intent);
}

export function present(context: Context): View {
  const {settings, screens, keys, notices} = context;
  const {scheme, ...shown} = screens.top.show();
  return {
    ...settings.derive('surroundings', () => surroundings(context)),
    ...shown,
    panel: screens.top.form?.panel() ?? null,
    buttons: settings.derive(`buttons.${scheme?.name}`, () =>
      keys.buttons(scheme),
    ),
    pressed: DEVICE_BUTTONS.filter(button =>
      [...context.keysDown].some(key => sinks(settings, scheme, key, button)),
    ),
    modifiers: [],
    // Last, since reading a damaged setting above adds one.
    notice: notices.current,
    sounds: context.sounds,
  };
}
