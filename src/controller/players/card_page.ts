import {hostOf, isLocalHost} from '../../online/api.ts';
import type {App} from '../app.ts';
import {button, field, type Item, paragraphs, row} from '../panel/items.ts';
import {GuardedPage, type PageContent} from '../screens/page.ts';
import {QrCodePage} from '../screens/qr_code.ts';
import {nicknameOf, SERVER} from '../settings/profile.ts';
import {cardTexts} from '../texts/card.ts';
import {checkName} from './check_name.ts';
import {restore} from './restore.ts';
import {CARD_SEEN, secretFor, secretsOf} from './secrets.ts';
import {secretIn, wordsOf} from './words.ts';

/** Shows the player's own card when asked, and takes one that they bring. */
export class CardPage extends GuardedPage {
  private readonly words = cardTexts(this.app.t);
  private shown?: {secret: string; link: string};
  /** It stays in its box, so that a slip can be mended. */
  private typed = '';
  /** A question or a report, which takes the page's place. */
  private step?: {line: string; items(): Item[]};

  /** A room may be on another server than the one in Settings. */
  constructor(
    app: App,
    private readonly server = app.settings.get(SERVER),
  ) {
    super(app);
  }

  /** Asks before the secret goes anywhere. `from` is the address that it was for. */
  offer(secret: string, from = ''): void {
    const {words, server} = this;
    if (!server) return;
    const line = words(from ? 'askMoved' : 'askScanned', {from, server});
    const use = {id: 'use', label: words('row.use')};
    const items = (): Item[] => [
      row(this.app.t, 'cancel', () => this.app.screens.pop()),
      this.guard.button(use, () => this.use(secret)),
    ];
    this.guard.lock();
    this.step = {line, items};
  }

  protected content(): PageContent {
    const {app, words, step, typed: value} = this;
    const title = app.t('row.card');
    if (step)
      return {title, lines: [step.line], groups: [{items: step.items()}]};
    if (!this.server) {
      return {title, groups: [{items: paragraphs('no', [words('noServer')])}]};
    }
    const name = nicknameOf(app.settings);
    const moved = secretsOf(app.settings, name, this.server).map(
      ([from, secret], at) =>
        button({id: `moved${at}`, label: words('row.moved', {from})}, () =>
          this.offer(secret, from),
        ),
    );
    const box = {id: 'words', label: words('row.words'), value, maxLength: 120};
    const items = [...moved, field(box, typed => this.type(typed))];
    const having = {heading: words('having'), items};
    // Any link can lead to a server that calls a name taken, to be given its card.
    if (this.server !== app.settings.get(SERVER)) {
      const warning = words('elsewhere', {server: this.server});
      return {title, lines: [warning], groups: [having]};
    }
    if (!name) return {title, lines: [words('noName')], groups: [having]};
    const own = {heading: words('own', {name}), items: this.ownRows()};
    return {title, lines: [words('about')], groups: [having, own]};
  }

  private ownRows(): Item[] {
    const {app, words, shown} = this;
    const show = (): void => app.whenDone(this.reveal(), () => {});
    if (!shown) return [row(words, 'show', show)];
    const texts = {title: app.t('row.card'), caption: words('private')};
    const scan = (): void =>
      app.screens.open(new QrCodePage(app, shown.link, texts));
    const lines = [wordsOf(shown.secret).join(' '), words('writeDown')];
    return [...paragraphs('card', lines), row(app.t, 'qrCode', scan)];
  }

  /** Claims the name first, or the card might be worth nothing. */
  private async reveal(): Promise<void> {
    const {app, server, words} = this;
    const {t, settings, notices, addressForOthers} = app;
    const secret = await secretFor(app, server, nicknameOf(settings));
    if (!secret) return notices.reply(words('unsaved'));
    const trouble = await checkName(app);
    if (trouble === 'taken') return notices.reply(words('taken'));
    const why = t(`trouble.${trouble}`);
    if (trouble) notices.reply(words('unconfirmed', {why}));
    const isLocal = !trouble && isLocalHost(hostOf(new URL(server)));
    const address = (isLocal && (await addressForOthers?.(server))) || server;
    const link = `${address.replace(/\/+$/, '')}/play/#card=${secret}`;
    this.shown = {secret, link};
    this.form.point('card.0');
    settings.set(CARD_SEEN, true);
  }

  private type(typed: string): void {
    this.typed = typed;
    const secret = secretIn(typed);
    if (typeof secret === 'string') return this.use(secret);
    const [slip, values] = secret;
    if (typed.trim()) this.app.notices.reply(this.words(slip, values));
  }

  private use(secret: string): void {
    const {app, words} = this;
    const done = row(words, 'done', () => app.screens.pop());
    this.typed = wordsOf(secret).join(' ');
    this.step = {line: words('fetching'), items: () => []};
    app.whenDone(restore(app, this.server, secret), games => {
      this.step = undefined;
      this.form.resetCursor();
      if (typeof games === 'string') {
        const why = app.t(`trouble.${games}`);
        return app.notices.reply(
          words(games === 'wrongCard' ? games : 'failed', {why}),
        );
      }
      const name = nicknameOf(app.settings);
      const line = words(games.length > 0 ? 'back' : 'noGames', {name});
      this.step = {line, items: () => [done, ...paragraphs('game', games)]};
    });
  }
}
