import {COURSE, type Lesson} from '../../games/drills/course.ts';
import {button, type Item, text} from '../panel/items.ts';
import {Page, type PageContent} from '../screens/page.ts';
import {fumenRows} from '../screens/ways_in.ts';
import {drillTexts} from '../texts/drills.ts';
import {DrillScreen} from './drill_screen.ts';
import type {Exercise} from './exercise.ts';
import {finesseExercise, lessonExercise, solvedSetting} from './lessons.ts';
import {duePuzzles, laterPuzzles} from './puzzle_book.ts';
import {nextPuzzle} from './puzzles.ts';

/** Everything that there is to practise. */
export class DrillsPage extends Page {
  protected content(): PageContent {
    const {app} = this;
    const words = drillTexts(app.t);
    const finesse = this.link('finesse', finesseExercise(app));
    const topics = Object.entries(COURSE).map(([topic, lessons]) => ({
      heading: words(`topic.${topic}`),
      items: lessons.map(lesson => this.lesson(lesson)),
    }));
    return {
      title: app.t('row.drills'),
      groups: [
        {items: [this.mistakes(), finesse, ...fumenRows(app)]},
        ...topics,
      ],
      home: duePuzzles(app).length > 0 ? 'mistakes' : 'finesse',
    };
  }

  private mistakes(): Item {
    const {app} = this;
    const words = drillTexts(app.t);
    const first = nextPuzzle(app);
    const fields = {id: 'mistakes', label: words('mistakes.name')};
    if (first) {
      const value = words('mistakes.due', {count: duePuzzles(app).length});
      const help = words('mistakes.help');
      return button({...fields, value, help}, () => this.open(first));
    }
    const count = laterPuzzles(app).length;
    const value = words(count ? 'mistakes.later' : 'mistakes.none', {count});
    return text({...fields, value, help: words('mistakes.how')});
  }

  private lesson(lesson: Lesson): Item {
    const {app} = this;
    const isSolved = app.settings.get(solvedSetting(lesson));
    const value = isSolved ? drillTexts(app.t)('solved') : '';
    return this.link(lesson.id, lessonExercise(app, lesson), value);
  }

  private link(id: string, exercise: Exercise, value = ''): Item {
    const {title: label, goal: help} = exercise;
    return button({id, label, help, value}, () => this.open(exercise));
  }

  private open(exercise: Exercise): void {
    this.app.screens.open(new DrillScreen(this.app, exercise));
  }
}
