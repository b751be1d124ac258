import {
  addDays,
  dayAt,
  dayNumber,
  FIRST_DAY,
  weekdayOf,
} from '../../games/core/day.ts';
import {DAILIES} from '../../games/daily/modes.ts';
import {choice, cycled, type Item, tile} from '../panel/items.ts';
import {Page, type PageContent} from '../screens/page.ts';
import {dailyTexts} from '../texts/daily.ts';
import {modeName} from '../texts/phrases.ts';
import {resultOf} from './attempts.ts';
import {DayPage} from './day_page.ts';
import {choiceOn, streakLine, twistOf} from './standing.ts';

const WEEK = 7;
const LONGEST_MONTH = 31;

function firstOfMonth(day: string): string {
  return day.replace(/\d\d$/, '01');
}

function monthBeside(first: string, by: number): string {
  return firstOfMonth(addDays(first, by < 0 ? -1 : LONGEST_MONTH));
}

/** A month of one daily game, in whole weeks. Each day leads to its page. */
export class CalendarPage extends Page {
  private mode =
    DAILIES.find(({id}) => id === this.app.lastSession?.setup.mode.id) ??
    this.app.selection.mode;
  private first = firstOfMonth(this.today);

  private get today(): string {
    return dayAt(this.app.clock.date());
  }

  protected content(): PageContent {
    const {app, mode, first} = this;
    const words = dailyTexts(app.t);
    const rows = [
      choice(
        {
          id: 'month',
          label: words('month'),
          value: this.format(first, {month: 'long', year: 'numeric'}),
        },
        by => this.turn(by),
      ),
      choice(
        {id: 'game', label: words('game'), value: modeName(app.t, mode)},
        by => (this.mode = cycled<typeof mode>(DAILIES, mode, by)),
      ),
    ];
    const lead = weekdayOf(first);
    const days = dayNumber(monthBeside(first, 1)) - dayNumber(first);
    const items = Array.from(
      {length: Math.ceil((lead + days) / WEEK) * WEEK},
      (_, index) => this.tile(addDays(first, index - lead)),
    );
    const columns = items
      .slice(0, WEEK)
      .map(({row}) => this.format(row.id, {weekday: 'short'}));
    return {
      title: words('row.calendar'),
      lines: [streakLine(app)],
      home: this.today,
      groups: [{items: rows}, {across: WEEK, columns, items}],
    };
  }

  private format(day: string, parts: Intl.DateTimeFormatOptions): string {
    return new Date(day).toLocaleDateString(this.app.t.language, {
      ...parts,
      timeZone: 'UTC',
    });
  }

  private turn(by: number): void {
    const next = monthBeside(this.first, by);
    if (next >= FIRST_DAY && next <= this.today) this.first = next;
  }

  /** A result from after its day stands in brackets. */
  private tile(day: string): Item {
    const {app} = this;
    const fields = {id: day, label: `${Number(day.slice(-2))}`, value: ''};
    if (day > this.today || firstOfMonth(day) !== this.first) {
      return tile({...fields, locked: true}, () => {});
    }
    const game = choiceOn(app, this.mode, day);
    const result = resultOf(app, game);
    const score =
      result && (result.isOnTime ? `${result.score}` : `(${result.score})`);
    const value = score ?? (app.games.predecessor(game) ? '…' : '');
    const help =
      result?.isOnTime === false
        ? dailyTexts(app.t)('late')
        : twistOf(app, game).line;
    return tile({...fields, value, help}, () =>
      app.screens.open(new DayPage(app, game)),
    );
  }
}
