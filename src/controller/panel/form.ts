import {intentOf, type Press} from '../input/keys.ts';
import type {Panel} from '../view.ts';
import {cycled, type Item, type PanelContent} from './items.ts';

function itemsOf({groups}: PanelContent): Item[] {
  return groups.flatMap(({items}) => items);
}

function homeOf(content: PanelContent): Item | undefined {
  const items = itemsOf(content);
  return items.find(({row}) => row.id === content.home) ?? items.at(0);
}

/** The items as they stand on the screen, line by line. */
function linesOf({groups}: PanelContent): Item[][] {
  return groups.flatMap(({items, across = 1}) =>
    Array.from({length: Math.ceil(items.length / across)}, (_, line) =>
      items.slice(line * across, (line + 1) * across),
    ),
  );
}

/** A panel with a cursor on it, worked by keys or by the mouse. */
export class Form {
  /** A row's id. On no row of the panel, it stands for the `home`. */
  private cursor?: string;
  private editing?: string;
  /** Keys have put the cursor where it is, and not a mouse that passed by. */
  private isAimed = false;

  constructor(private readonly content: () => PanelContent) {}

  panel(): Panel {
    const content = this.content();
    const {
      kind,
      title,
      lines = [],
      chart,
      review,
      figures,
      medals,
      qrCode,
      groups,
      pager,
    } = content;
    return {
      kind,
      title,
      lines,
      chart,
      review,
      figures,
      medals,
      qrCode,
      pager: pager && {
        label: pager.label,
        index: pager.index,
        count: pager.count,
        tabs: pager.tabs,
      },
      sections: groups.map(({items, ...section}) => ({
        ...section,
        rows: items.map(({row}) => row),
      })),
      cursor: this.current(content)?.row.id,
      editing: this.editing,
    };
  }

  /** Puts the cursor back on the first row. */
  resetCursor(): void {
    this.cursor = this.editing = undefined;
  }

  point(id: string): Item | undefined {
    const item = itemsOf(this.content()).find(({row}) => row.id === id);
    // A stray tap must not leave the cursor where Enter would destroy something.
    const isLocked = item?.row.kind === 'button' && item.row.locked;
    if (item && !isLocked) this.cursor = id;
    this.isAimed = false;
    return item;
  }

  choose(id: string): void {
    const item = this.point(id);
    this.editing = item?.write && id;
    item?.choose?.();
  }

  adjust(id: string, by: number): void {
    this.point(id)?.adjust?.(by);
  }

  write(id: string, text: string): void {
    this.editing = undefined;
    this.point(id)?.write?.(text);
  }

  turn(by: number): void {
    const {pager} = this.content();
    if (pager) this.resetCursor();
    pager?.turn(by);
  }

  /**
   * Only a gamepad and the case's buttons are heard while a field is typed in.
   * They cannot type, so they close it. Returns whether one was open.
   */
  stopEditing(): boolean {
    const wasEditing = this.editing !== undefined;
    this.editing = undefined;
    return wasEditing;
  }

  /** Returns whether the key is one that works a panel. */
  press({key, isRepeat}: Press): boolean {
    const intent = intentOf(key);
    if (intent === undefined || intent === 'back') return false;
    const content = this.content();
    const item = this.current(content);
    if (intent === 'up' || intent === 'down') {
      this.move(content, intent === 'up' ? -1 : 1, isRepeat);
      this.isAimed = true;
    } else if (intent === 'left' || intent === 'right') {
      const by = intent === 'left' ? -1 : 1;
      if (item?.adjust) item.adjust(by);
      else if (item?.row.kind === 'tile') this.slide(content, item, by);
      else if (content.pager) this.turn(by);
      else this.cross(content, item, by);
    } else if (item && !isRepeat) {
      // A mouse on its way to Start may have carried the cursor off.
      const plays =
        intent === 'start' &&
        !this.isAimed &&
        !['page', 'question'].includes(content.kind);
      this.choose((plays ? homeOf(content)! : item).row.id);
    }
    return true;
  }

  private current(content: PanelContent): Item | undefined {
    const items = itemsOf(content);
    return items.find(({row}) => row.id === this.cursor) ?? homeOf(content);
  }

  /** In a dialog it stops at the ends: a stray Up must not land on Exit. */
  private move(content: PanelContent, by: number, isRepeat: boolean): void {
    const lines = linesOf(content).map(line => line.map(({row}) => row.id));
    const id = this.current(content)?.row.id ?? '';
    const from = lines.findIndex(line => line.includes(id));
    const wraps = !isRepeat && ['menu', 'page'].includes(content.kind);
    const line =
      lines[wraps ? (from + by + lines.length) % lines.length : from + by];
    if (line) this.cursor = line[lines[from].indexOf(id)] ?? line.at(-1);
  }

  /** To the row beside this one, in the other column. */
  private cross(
    {groups}: PanelContent,
    item: Item | undefined,
    by: number,
  ): void {
    const {items = []} = groups.find(({halved}) => halved) ?? {};
    const half = Math.ceil(items.length / 2);
    const at = items.findIndex(other => other === item);
    if (at < 0 || at < half !== by > 0) return;
    this.cursor = (items[at + by * half] ?? items.at(-1)).row.id;
    this.isAimed = true;
  }

  private slide(content: PanelContent, {row}: Item, by: number): void {
    const ids = itemsOf(content).map(({row}) => row.id);
    this.cursor = cycled(ids, row.id, by);
  }
}
