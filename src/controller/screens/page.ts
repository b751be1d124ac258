import {intentOf, type Press} from '../input/keys.ts';
import {Form} from '../panel/form.ts';
import {button, type Item, row, type Sheet} from '../panel/items.ts';
import type {Services} from '../services.ts';
import type {Hint, Panel} from '../view.ts';
import type {Route} from './route.ts';
import type {Screen, Shown} from './screen.ts';

export type PageSheet = Omit<Sheet, 'kind'>;

type Basics = 't' | 'screens' | 'keyHints';

/** A screen that is all panel, and that Esc leaves. `Uses` names its services. */
export abstract class Page<
  Uses extends keyof Services = never,
> implements Screen {
  readonly form = new Form(() => ({kind: 'page', ...this.sheet()}));
  /** The id of the row that has been chosen once, and asks for another time. */
  private asking?: string;

  constructor(protected readonly needs: Pick<Services, Basics | Uses>) {}

  show(): Shown {
    const panel = this.form.panel();
    const {title, pager} = panel;
    return {
      display: null,
      announcement: pager ? `${title}: ${pager.label}` : title,
      hints: this.hints(panel),
    };
  }

  press(press: Press): boolean {
    const intent = intentOf(press.key);
    if (intent === 'up' || intent === 'down') this.asking = undefined;
    if (intent !== 'back') return this.form.press(press);
    if (!press.isRepeat) this.needs.screens.pop();
    return true;
  }

  protected abstract sheet(): PageSheet;

  protected hints({pager, sections, editing}: Panel): Hint[] {
    const keys = this.needs.keyHints;
    if (editing) {
      return [
        keys.told('hint.save', 'Enter'),
        keys.told('hint.cancel', 'Escape'),
      ];
    }
    const rows = sections.flatMap(({rows}) => rows);
    const hasSides = pager || rows.some(({kind}) => kind === 'choice');
    const across = rows.some(({kind}) => kind === 'tile')
      ? ['ArrowLeft', 'ArrowRight']
      : [];
    const sides = keys.fixed('hint.change', 'ArrowLeft', 'ArrowRight');
    return [
      keys.fixed('hint.move', ...across, 'ArrowUp', 'ArrowDown'),
      ...(hasSides ? [sides] : []),
      keys.fixed('hint.choose', 'Enter'),
      keys.fixed('hint.back', 'Escape'),
      ...keys.quit(),
    ];
  }

  /** A button for something that cannot be undone: it must be chosen twice. */
  protected confirmed(id: string, act: () => void): Item {
    const {t} = this.needs;
    const isAsking = this.asking === id;
    const label = t(isAsking ? `confirm.${id}` : `row.${id}`);
    return button({id, label}, () => {
      this.asking = isAsking ? undefined : id;
      if (isAsking) act();
    });
  }
}

/** A button that opens another screen, and is labelled as that is named. */
export function link(
  {t, screens}: Pick<Services, 't' | 'screens'>,
  route: Route,
): Item {
  return row(t, route.to, () => screens.open(route));
}

/** None where the program cannot close itself. */
export function exitRows({
  t,
  frontEnd: {exit},
}: Pick<Services, 't' | 'frontEnd'>): Item[] {
  return exit ? [row(t, 'exit', () => exit())] : [];
}
