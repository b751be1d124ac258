import type {ControlScheme} from '../../games/core/controls.ts';
import {peopleIn} from '../../games/core/seats.ts';
import {APP_SCHEME, type Binding, bindingsOf} from '../input/bindings.ts';
import {gestureHints} from '../input/gesture_hints.ts';
import {isPadKey} from '../input/keys.ts';
import {type Group, type Item, paragraphs, text} from '../panel/items.ts';
import {modePager} from '../panel/mode_pager.ts';
import {isChosen} from '../settings/mode_options.ts';
import {preference} from '../settings/settings.ts';
import {sideName} from '../texts/phrases.ts';
import {AboutPage} from './about.ts';
import {link, Page, type PageContent} from './page.ts';

/** The controls of the people at this device, and their seats. */
interface Players {
  readonly controls: ControlScheme;
  readonly seats: readonly number[];
}

/** Each mode's rules, and the controls that this player has for it here. */
export class HelpPage extends Page {
  /** The game that it was opened over, if any. */
  readonly session = this.app.screens.top.session;
  private mode = this.app.selection.mode;

  protected content(): PageContent {
    const {app, mode, players} = this;
    const {t} = app;
    const {hasTouch, hasKeyboard, hasGamepad} = app.environment;
    const rules = paragraphs('rule', t.list(`mode.${mode.id}.rules`));
    const notes = paragraphs('note', [
      t(hasKeyboard ? 'help.escape' : 'touch.pause'),
      t('help.assisted'),
    ]);
    return {
      title: t('row.help'),
      pager: modePager(t, mode, next => (this.mode = next)),
      groups: [
        {heading: t('heading.rules'), items: rules},
        ...(hasTouch ? [this.touchGroup(players)] : []),
        ...(hasKeyboard || hasGamepad ? this.keyGroups(players) : []),
        {items: [...notes, link(app, 'about', AboutPage)]},
      ],
    };
  }

  private get players(): Players {
    const {app, mode, session} = this;
    if (session?.setup.mode.id === mode.id && session.seats.length > 0)
      return session;
    const {options} = app.selection.choiceFor(mode);
    // Whoever has never been asked for an opponent is most likely alone.
    const isUnasked =
      'opponent' in options && !isChosen(app.settings, mode, 'opponent');
    const likely = isUnasked ? {...options, opponent: 'easy'} : options;
    return {
      controls: mode.controls(likely),
      seats: peopleIn(mode.seats(likely)),
    };
  }

  private touchGroup({controls, seats}: Players): Group {
    const {t, settings} = this.app;
    const buttons = controls.players[0]
      .filter(({gesture}) => !gesture)
      .map(({name}) => ({
        gesture: t('touch.button'),
        label: t(`control.${name}`),
      }));
    const rows = [...gestureHints(t, controls), ...buttons].map(
      ({gesture, label}, index) =>
        text({id: `gesture.${index}`, label, value: gesture}),
    );
    const hasCase = settings.get(preference('layout')) === 'device';
    const notes = paragraphs('touch', [
      ...(seats.length > 1 ? [t('touch.friends')] : []),
      ...(hasCase ? [t('touch.case')] : []),
    ]);
    return {heading: t('touch.heading'), items: [...rows, ...notes]};
  }

  private keyGroups({controls, seats}: Players): Group[] {
    const {t, settings, frontEnd} = this.app;
    const own = seats.map((seat, person) => ({
      heading: seats.length > 1 ? sideName(t, this.mode, seat) : t('row.keys'),
      items: bindingsOf(settings, controls)
        .filter(({player}) => player === person)
        .map(binding => this.keyRow(binding)),
    }));
    const common = bindingsOf(settings, APP_SCHEME)
      .filter(({control}) => frontEnd.can.sound || control.name !== 'mute')
      .map(binding => this.keyRow(binding));
    return [...own, {heading: t('scheme.app'), items: common}];
  }

  private keyRow({control, setting, keys}: Binding): Item {
    const {t, keyHints, environment} = this.app;
    const label = t(`control.${control.name}`);
    const usable = environment.hasKeyboard ? keys : keys.filter(isPadKey);
    return text({id: setting.name, label, ...keyHints.listed(usable)});
  }
}
