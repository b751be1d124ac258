import {playThrough, type Recording} from '../../games/core/recording.ts';
import {
  LONGEST_FUMEN,
  readFumen,
  writeFumen,
} from '../../games/drills/fumen.ts';
import {positionIn} from '../../games/drills/tetris_position.ts';
import {modeNamed} from '../../games/modes.ts';
import type {Observation} from '../../games/tetris/pilot/observation.ts';
import type {App} from '../app.ts';
import {field, type Item, row, text} from '../panel/items.ts';
import {beginGame} from '../screens/new_game.ts';
import {Page, type PageContent} from '../screens/page.ts';
import {copyText} from '../sharing.ts';
import {drillTexts} from '../texts/drills.ts';

/** Copies a game's position as a fumen, and starts Zen from a pasted one. */
export class FumenPage extends Page {
  private readonly fumen?: string;

  constructor(app: App, game?: Recording) {
    super(app);
    const seen = game && (playThrough(game).see(0) as Observation);
    this.fumen = seen && writeFumen(positionIn(seen));
  }

  protected content(): PageContent {
    const {t} = this.app;
    const words = drillTexts(t);
    const fields = {
      id: 'paste',
      label: words('fumen.paste'),
      help: words('fumen.pasteHelp'),
      value: '',
      // One more, so that a text that was cut short is known to be too long.
      maxLength: LONGEST_FUMEN + 1,
    };
    const paste = field(fields, typed => this.start(typed));
    return {
      title: t('row.fumen'),
      lines: [words('fumen.about')],
      groups: [{items: [...this.copyRows(), paste]}],
    };
  }

  private copyRows(): Item[] {
    const {app, fumen} = this;
    if (!fumen) return [];
    return [
      row(drillTexts(app.t), 'copy', () => copyText(app, fumen)),
      text({id: 'text', label: fumen, selectable: true}),
    ];
  }

  private start(typed: string): void {
    const {app} = this;
    if (typed.trim() === '') return;
    const practice = readFumen(typed);
    if (typeof practice === 'string') {
      return app.notices.reply(drillTexts(app.t)(`fumen.${practice}`));
    }
    const {mode, options} = app.selection.choiceFor(modeNamed('tetris-zen'));
    beginGame(app, {mode, options: {...options, ...practice}});
  }
}
