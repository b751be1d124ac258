import type {Mode} from '../../games/core/mode.ts';
import {FAMILIES, isClassic, MODES} from '../../games/modes.ts';
import {formatBest} from '../../online/text/format.ts';
import {type Group, type Item, tile} from '../panel/items.ts';
import {iconOf} from '../panel/mode_pager.ts';
import {medalsView, nextMedalLines} from '../texts/medals.ts';
import {modeName, modeSummary} from '../texts/phrases.ts';
import {Page, type PageContent} from './page.ts';
import {drillsTiles} from './ways_in.ts';

const ACROSS = 3;

/** Every game at a glance. Choosing one puts it in the menu. */
export class GamesPage extends Page {
  enter(): void {
    this.form.point(this.app.selection.mode.id);
  }

  protected content(): PageContent {
    const {t} = this.app;
    return {
      title: t('row.games'),
      groups: [
        this.group(MODES.filter(isClassic)),
        ...FAMILIES.map(({name, modes}) => ({
          ...this.group(
            modes.filter(mode => !isClassic(mode)),
            name === FAMILIES.at(-1)!.name ? drillsTiles(this.app) : [],
          ),
          heading: t(`family.${name}`),
        })),
      ],
    };
  }

  private group(modes: readonly Mode[], others: readonly Item[] = []): Group {
    return {
      across: ACROSS,
      items: [...modes.map(mode => this.tile(mode)), ...others],
    };
  }

  private tile(mode: Mode): Item {
    const {t, selection, games, screens} = this.app;
    const choice = selection.choiceFor(mode);
    const best = games.best(choice);
    const count = games.medals(mode);
    const fields = {
      id: mode.id,
      label: modeName(t, mode),
      help: [modeSummary(t, choice), ...nextMedalLines(t, choice, count)].join(
        ' · ',
      ),
      medals: mode.medals && medalsView(t, count),
      picture: iconOf(mode),
      value: best ? formatBest(mode.metric, best) : '',
      together:
        mode.seats(choice.options).length > 1 ? t('together') : undefined,
    };
    return tile(fields, () => {
      selection.select(mode);
      screens.home();
    });
  }
}
