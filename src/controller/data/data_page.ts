import {button, field, type Item, text} from '../panel/items.ts';
import {Page, type PageContent} from '../screens/page.ts';
import {SERVER} from '../settings/profile.ts';
import {dataTexts, exportLine, faultLine, importLine} from '../texts/data.ts';
import {DataFault} from './archive.ts';
import {exportData, importData, type Pace} from './transfer.ts';

/** Milliseconds of work, after which the window gets its turn. */
const SLICE = 30;
const LONGEST_PATH = 999;

/** Exports and imports. Leaving it gives up any work that has written nothing. */
export class DataPage extends Page {
  private status = '';
  private isBusy = false;
  private readonly words = dataTexts(this.app.t);
  /** Swedish dates are written as in ISO 8601. */
  private readonly name = `brickgame-${new Date(this.app.clock.date()).toLocaleDateString('sv')}.zip`;

  export(name = this.name): void {
    this.run(async pace => {
      const {file, counts} = await exportData(this.app.store, pace);
      const path = await this.app.frontEnd.exportData!(name, file);
      return path ? exportLine(this.words, counts, path) : '';
    });
  }

  openFile(bytes: Uint8Array): void {
    this.import(() => Promise.resolve(bytes));
  }

  protected content(): PageContent {
    const {words, status} = this;
    const items = [
      button(this.named('export'), () => this.export()),
      ...this.fileRows(),
      ...(status ? [text({id: 'status', label: status})] : []),
    ];
    return {title: words('title'), lines: [words('about')], groups: [{items}]};
  }

  /** A file that is picked comes back as a command. A terminal has paths typed. */
  private fileRows(): Item[] {
    const {readData, pickReplay} = this.app.frontEnd;
    if (!readData) return [button(this.named('import'), () => pickReplay?.())];
    return [
      this.pathRow('to', path => this.export(path)),
      this.pathRow('from', path => this.import(() => readData(path))),
    ];
  }

  private pathRow(id: string, use: (path: string) => void): Item {
    return field(
      {...this.named(id), value: '', maxLength: LONGEST_PATH},
      path => {
        if (path.trim()) use(path);
      },
    );
  }

  private named(id: string): {id: string; label: string; help: string} {
    return {id, label: this.words(`row.${id}`), help: this.words(`help.${id}`)};
  }

  private import(read: () => Promise<Uint8Array>): void {
    const {store, frontEnd, settings, outbox, reload} = this.app;
    const server = frontEnd.can.anyServer ? undefined : settings.get(SERVER);
    this.run(async pace => {
      const importing = importData(store, await read(), pace, server);
      const counts = await importing.finally(reload);
      void outbox.flush();
      return importLine(this.words, counts);
    });
  }

  private run(job: (pace: Pace) => Promise<string>): void {
    const {screens, notices, defer, whenDone} = this.app;
    if (this.isBusy) return;
    let due = 0;
    const pace: Pace = async (stage, done, all = 0) => {
      if (performance.now() < due) return;
      const isLeft = !screens.shows(this) && stage !== 'adding';
      if (isLeft) throw new DataFault('stopped');
      defer(() => (this.status = this.words(stage, {done, all})));
      await new Promise(resolve => setTimeout(resolve));
      due = performance.now() + SLICE;
    };
    this.isBusy = true;
    const outcome = job(pace).catch(error => faultLine(this.words, error));
    whenDone(outcome, line => {
      this.isBusy = false;
      this.status = line;
      if (line && !screens.shows(this)) notices.warn(line);
    });
  }
}
