/** @fileoverview Puts the top screen and all that surrounds it into a view. */

import type {ControlScheme} from '../games/core/controls.ts';
import type {App} from './app.ts';
import {
  appControl,
  caseBindings,
  gameBinding,
  NO_CONTROLS,
} from './input/bindings.ts';
import {intentOf} from './input/keys.ts';
import {PREFERENCE_NAMES} from './settings/preferences.ts';
import {preference, type Settings} from './settings/settings.ts';
import type {Translate} from './texts/catalogue.ts';
import {CAPTIONS, DEVICE_BUTTONS, type Look, type View} from './view.ts';

function lookOf(settings: Settings, t: Translate): Look {
  const values = PREFERENCE_NAMES.map(name => [
    name,
    settings.get(preference(name)),
  ]);
  return {...Object.fromEntries(values), language: t.language};
}

function captionsOf(_: Settings, t: Translate): View['captions'] {
  const captions = CAPTIONS.map(name => [name, t(`caption.${name}`)]);
  return Object.fromEntries(captions);
}

/** The buttons on the case that do what a key does. */
function buttonsFor(
  settings: Settings,
  scheme: ControlScheme,
  key: string,
): Array<string | undefined> {
  if (key.startsWith('Button:')) return [key.slice('Button:'.length)];
  const binding = gameBinding(settings, scheme, key);
  const onCase = settings.cached(caseBindings, scheme);
  if (binding) return DEVICE_BUTTONS.filter(name => onCase[name] === binding);
  if (appControl(settings, key) === 'pause') return ['pause'];
  const intent = intentOf(key);
  if (intent === 'enter') return ['start'];
  return [intent === 'back' ? 'menu' : intent];
}

/** It changes nothing: a screen does that in `update`. */
export function buildView(app: App): View {
  const {t, settings, screens, keyHints, heldKeys, notices, sounds} = app;
  const {
    scheme = NO_CONTROLS,
    modifiers = [],
    buttons = [],
    gestureHints = [],
    ...shown
  } = screens.top.show();
  const down = heldKeys.all.flatMap(key => buttonsFor(settings, scheme, key));
  const panel = screens.top.form?.panel() ?? null;
  return {
    look: settings.cached(lookOf, t),
    captions: settings.cached(captionsOf, t),
    ...shown,
    panel,
    ...(panel?.editing && {
      hints: [
        keyHints.unclickable('hint.save', 'Enter'),
        keyHints.unclickable('hint.cancel', 'Escape'),
      ],
    }),
    buttons: keyHints
      .buttons(scheme)
      .map(usual => buttons.find(({name}) => name === usual.name) ?? usual),
    pressed: DEVICE_BUTTONS.filter(button => down.includes(button)),
    takesGestures: screens.top.steering !== undefined,
    gestureHints,
    modifiers,
    notice: notices.current,
    sounds: sounds.latest,
  };
}
