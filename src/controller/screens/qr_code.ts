import {encode} from 'uqr';

import type {App} from '../app.ts';
import {text} from '../panel/items.ts';
import type {Hint} from '../view.ts';
import {Page, type PageContent} from './page.ts';

/** The light margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** A link, as large as the screen allows, for a phone's camera. */
export class QrCodePage extends Page {
  private readonly modules: boolean[][];

  constructor(
    app: App,
    link: string,
    private readonly texts = {title: app.t('invitation.scan'), caption: link},
  ) {
    super(app);
    this.modules = encode(link, {border: QUIET_ZONE}).data;
  }

  protected override hints(): Hint[] {
    const {keyHints} = this.app;
    return [keyHints.fixed('hint.back', 'Escape'), ...keyHints.quit()];
  }

  protected content(): PageContent {
    const {modules, texts} = this;
    const {t} = this.app;
    return {
      title: texts.title,
      qrCode: {
        modules,
        label: t('row.qrCode'),
        excuse: t('invitation.noRoom'),
      },
      groups: [
        {items: [text({id: 'link', label: texts.caption, selectable: true})]},
      ],
    };
  }
}
