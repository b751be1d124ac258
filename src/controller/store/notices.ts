import {isIncident, type StoreNotice} from './types.ts';

type Listener = (notice: StoreNotice) => void;

/** Tells of each trouble once, and of its end. A late listener hears it all. */
export class StoreNotices {
  private readonly listeners: Listener[] = [];
  private readonly past: StoreNotice[] = [];
  saving: StoreNotice['kind'] = 'savingAgain';

  listen(listener: Listener): void {
    this.listeners.push(listener);
    for (const notice of this.past) listener(notice);
  }

  onIncident(listener: Listener): void {
    this.listen(notice => isIncident(notice) && listener(notice));
  }

  tell(notice: StoreNotice): void {
    if (notice.kind === this.saving) return;
    if (!isIncident(notice)) this.saving = notice.kind;
    this.past.push(notice);
    for (const listener of this.listeners) listener(notice);
  }
}
