import {encode} from 'uqr';

import type {App} from '../app.ts';
import {text} from '../panel/items.ts';
import type {Hint} from '../view.ts';
import {Page, type PageContent} from './page.ts';

/** The light margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** A link, as large as the screen allows, for a friend's camera. */
export class QrCodePage extends Page {
  private readonly modules: boolean[][];

  constructor(
    app: App,
    private readonly link: string,
  ) {
    super(app);
    this.modules = encode(link, {border: QUIET_ZONE}).data;
  }

  protected override hints(): Hint[] {
    const {keyHints} = this.app;
    return [keyHints.fixed('hint.back', 'Escape'), ...keyHints.quit()];
  }

  protected content(): PageContent {
    const {modules, link} = this;
    const {t} = this.app;
    return {
      title: t('invitation.scan'),
      qrCode: {
        modules,
        label: t('row.qrCode'),
        excuse: t('invitation.noRoom'),
      },
      groups: [{items: [text({id: 'link', label: link, selectable: true})]}],
    };
  }
}
